import { SCENARIO_PASSWORD } from '@chophien/api/mocks';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import { fill, press } from '../harness/steps';

/** Fills in the login page, which must be open. */
export async function logInAs({ phone = SAMPLE_SELF.phone, password = SCENARIO_PASSWORD } = {}) {
  await fill('Số điện thoại', phone);
  await fill('Mật khẩu', password);
  await press('Đăng nhập');
}
