import { expect, userEvent } from 'storybook/test';
import { choose, field, fill, find, press, sees } from '../harness/steps';
import { BODY, photoFile, TITLE } from './motorbike';

export const PRICE = /^Giá bán/;

export const next = () => press('Tiếp tục');
export const submit = () => press('Đăng tin');

export async function pickFiles(...files: File[]) {
  await userEvent.upload(await field('Thêm ảnh'), files, { applyAccept: false });
}

export const pickPhoto = async () => pickFiles(await photoFile());

export async function describeMotorbike() {
  await fill('Tiêu đề', TITLE);
  await choose(/^Hãng xe/, 'Honda');
  await choose(/^Dòng xe/, 'Vision');
  await choose(/^Năm đăng ký/, '2021');
  await fill('Mô tả', BODY);
}

export async function fillPriceAndPlace() {
  await fill(PRICE, '27 triệu');
  await choose(/^Tỉnh, thành phố/, 'TP. Hồ Chí Minh');
  await choose(/^Quận, huyện/, 'Quận 7');
}

/** From the details step of a finished draft. */
export async function goOnAndSubmit() {
  await next();
  await field(PRICE);
  await next();
  await submit();
}

export async function seesPosted() {
  await expect(await find('heading', 'Đăng tin thành công')).toBeVisible();
  await sees(TITLE);
}
