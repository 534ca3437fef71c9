import { DAY_MS, HOUR_MS, OTP, SECOND_MS } from '@chophien/domain';
import type { RateLimit } from '../../platform/rateLimit/rateLimit';

export const RESEND_PAUSE: RateLimit = {
  name: 'otp-resend',
  max: 1,
  windowMs: OTP.resendSeconds * SECOND_MS,
  reason: 'Mã xác thực vừa được gửi.',
};

export const SENDS_PER_RECIPIENT: RateLimit = {
  name: 'otp-recipient',
  max: OTP.sendsPerHour,
  windowMs: HOUR_MS,
  reason: `Bạn đã nhận đủ ${OTP.sendsPerHour} mã xác thực trong một giờ.`,
};

export const SENDS_PER_ADDRESS: RateLimit = {
  name: 'otp-address',
  max: 30,
  demoMax: 200,
  windowMs: HOUR_MS,
  reason: 'Đã có quá nhiều yêu cầu gửi mã từ mạng của bạn.',
};

/** For the whole site. Messages to phones cost money; e-mail does not. */
export const PAID_SENDS_PER_DAY: RateLimit = {
  name: 'otp-paid',
  max: 2000,
  windowMs: DAY_MS,
  reason: 'Hệ thống đã gửi hết lượng tin nhắn trong ngày.',
};

export const CHECKS_PER_ADDRESS: RateLimit = {
  name: 'otp-check',
  max: 150,
  demoMax: 1000,
  windowMs: HOUR_MS,
  reason: 'Đã có quá nhiều lần nhập mã từ mạng của bạn.',
};
