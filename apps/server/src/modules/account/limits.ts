import { HOUR_MS, MINUTE_MS } from '@chophien/domain';
import type { RateLimit } from '../../platform/rateLimit/rateLimit';

const GUESSING = 'Bạn đã nhập sai mật khẩu quá nhiều lần.';

export const WRONG_LOGINS_PER_PHONE: RateLimit = {
  name: 'login-phone',
  max: 10,
  windowMs: 15 * MINUTE_MS,
  reason: GUESSING,
};

export const WRONG_LOGINS_PER_ADDRESS: RateLimit = {
  name: 'login-address',
  max: 50,
  demoMax: 200,
  windowMs: 15 * MINUTE_MS,
  reason: GUESSING,
};

export const PHONE_CHECKS_PER_ADDRESS: RateLimit = {
  name: 'phone-check',
  max: 60,
  demoMax: 300,
  windowMs: HOUR_MS,
  reason: 'Bạn đã kiểm tra quá nhiều số điện thoại.',
};
