import * as z from 'zod/mini';
import { digitsOnly } from '../text/number';

export const OTP_TYPE = { app: 1, sms: 2, email: 3 } as const;

export const OTP = {
  digits: 6,
  lifetimeSeconds: 300,
  maxTries: 5,
  resendSeconds: 60,
  sendsPerHour: 5,
  /** How long the proof of a right code can be used. */
  proofLifetimeSeconds: 900,
} as const;

export const OTP_FAILURE_CODE = {
  wrong: 'otp_wrong',
  expired: 'otp_expired',
  locked: 'otp_locked',
  proofInvalid: 'proof_invalid',
  phoneTaken: 'phone_taken',
} as const;

export const otpTypeSchema = z.enum(OTP_TYPE);
export type OtpType = z.infer<typeof otpTypeSchema>;

/** A code and its proof work only for the purpose that they were sent for. */
export const otpPurposeSchema = z.enum([
  'register',
  'login',
  'reset',
  'second_factor',
  'authorize',
  'add_phone',
  'change_email',
]);
export type OtpPurpose = z.infer<typeof otpPurposeSchema>;

export const otpCodeSchema = z
  .string('Bạn chưa nhập mã xác thực.')
  .check(z.overwrite(digitsOnly), z.length(OTP.digits, `Mã xác thực gồm ${OTP.digits} chữ số.`));

/** Waits are in seconds, not times of day, because a phone's clock may be wrong. */
export const otpSentSchema = z.object({ expires_in: z.int(), resend_in: z.int() });
export type OtpSent = z.infer<typeof otpSentSchema>;
