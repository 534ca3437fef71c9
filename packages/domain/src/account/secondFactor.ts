import { OTP_TYPE, type OtpType } from '../otp/rules';

/** What a person has shown first: that they know the password, or that they hold a phone. */
export type FirstFactor = 'password' | 'phone';

/**
 * How the code of the second step is sent, or null when there is no such step. A phone cannot be
 * both factors, which is why the second factor needs a verified e-mail address.
 */
export function secondStepType(first: FirstFactor, chosen: OtpType | null): OtpType | null {
  if (chosen === null) return null;
  return first === 'password' ? chosen : OTP_TYPE.email;
}
