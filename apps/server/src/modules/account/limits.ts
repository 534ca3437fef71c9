import { HOUR_MS, MINUTE_MS } from '@chophien/domain';
import type { RateLimit } from '../../platform/rateLimit/rateLimit';

const GUESSING = 'Bạn đã nhập sai mật khẩu quá nhiều lần.';

export const WRONG_PASSWORDS_PER_ACCOUNT: RateLimit = {
  name: 'login-account',
  max: 10,
  windowMs: 15 * MINUTE_MS,
  reason: GUESSING,
};

export const WRONG_PASSWORDS_PER_ADDRESS: RateLimit = {
  name: 'login-address',
  max: 50,
  demoMax: 200,
  windowMs: 15 * MINUTE_MS,
  reason: GUESSING,
};

/** Apart from passwords, so that whoever has forgotten theirs can still get in by a code. */
export const WRONG_CODES_PER_ACCOUNT: RateLimit = {
  name: 'code-account',
  max: 10,
  windowMs: 15 * MINUTE_MS,
  reason: 'Bạn đã nhập sai mã xác thực quá nhiều lần.',
};

/** Every answer that tells whether a phone or an e-mail address has an account. */
export const CONTACT_CHECKS_PER_ADDRESS: RateLimit = {
  name: 'phone-check',
  max: 60,
  demoMax: 300,
  windowMs: HOUR_MS,
  reason: 'Bạn đã kiểm tra quá nhiều số điện thoại hoặc địa chỉ e-mail.',
};
