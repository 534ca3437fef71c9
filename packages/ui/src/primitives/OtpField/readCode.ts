import { digitsOnly, OTP } from '@chophien/domain';

const WHOLE_CODE = new RegExp(`(?<!\\d)\\d{${OTP.digits}}(?!\\d)`, 'g');

/** The digits of a typed code, or the one code in a pasted message that has other numbers too. */
export function readCode(text: string): string {
  const [code, another] = text.match(WHOLE_CODE) ?? [];
  return code && !another ? code : digitsOnly(text);
}
