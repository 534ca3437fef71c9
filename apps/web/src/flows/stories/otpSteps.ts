import { userEvent } from 'storybook/test';
import type { Flow } from '../harness/flow';
import { fill, find, press, sees } from '../harness/steps';

export const NEW_USER = { phone: '0912345678', name: 'Trần Thị Lan', password: 'mat-khau-du-dai' };

export async function submitPhone(phone = NEW_USER.phone) {
  await fill('Số điện thoại', phone);
  await press('Nhận mã xác thực');
}

export async function askForCode(phone?: string) {
  await submitPhone(phone);
  await sees('Nhập mã xác thực');
}

/** The sixth digit sends the code. */
export const enterCode = (code: string) => fill('Mã xác thực', code);

export const enterSentCode = ({ server }: Flow) =>
  enterCode(server.otp.outbox().at(-1)?.code ?? '');

export async function submitProfile() {
  await fill('Họ và tên', NEW_USER.name);
  await fill('Mật khẩu', NEW_USER.password);
  await userEvent.click(await find('checkbox', /Tôi đồng ý/));
  await press('Tạo tài khoản');
}
