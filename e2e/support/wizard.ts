import { expect, type Page } from 'playwright/test';

/** With a title, it stays too short for screening to take it for another test's listing. */
export const SHORT_BODY = 'Dùng kỹ.\nXem tại nhà.';

export async function choose(page: Page, label: string, typed: string, option: string) {
  await page.getByRole('combobox', { name: label }).fill(typed);
  // On a touch screen the list stays transparent while React Aria waits for a keyboard to open.
  await expect(page.locator('[data-trigger=ComboBox]')).toHaveCSS('opacity', '1');
  await page.getByRole('option', { name: option, exact: true }).click();
}

export function next(page: Page) {
  return page.getByRole('button', { name: 'Tiếp tục' }).click();
}

export function photoInput(page: Page) {
  return page.locator('input[type=file]').first();
}

/** From the first step, fills in a motorbike's details, all but the photo. */
export async function describeMotorbike(page: Page, title: string) {
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Xe máy/ })
    .click();
  await page.getByLabel('Tiêu đề').fill(title);
  await choose(page, 'Hãng xe', 'hon', 'Honda');
  await choose(page, 'Dòng xe', 'vis', 'Vision');
  await choose(page, 'Năm đăng ký', '2021', '2021');
  await page.getByLabel('Mô tả').fill(SHORT_BODY);
}

export async function fillPriceAndPlace(page: Page, price: string) {
  await page.getByRole('textbox', { name: /^Giá/ }).fill(price);
  await choose(page, 'Tỉnh, thành phố', 'ho chi minh', 'TP. Hồ Chí Minh');
  await choose(page, 'Quận, huyện', 'quan 7', 'Quận 7');
  await choose(page, 'Phường, xã', 'tan thuan dong', 'Phường Tân Thuận Đông');
}
