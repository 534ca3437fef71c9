import * as z from 'zod/mini';
import { otpSentSchema, otpTypeSchema } from '../otp/rules';
import { credentialSchema } from './schemas';

export const ACCOUNT_FAILURE_CODE = {
  wrongCredentials: 'wrong_credentials',
  wrongPassword: 'wrong_password',
  phoneUnknown: 'phone_unknown',
  linkInvalid: 'link_invalid',
} as const;

/** The first factor was right, and a code for the second has gone to the contact that `to` hints at. */
export const challengeSchema = z.extend(otpSentSchema, {
  challenge: z.string(),
  type: otpTypeSchema,
  to: z.string(),
});
export type Challenge = z.infer<typeof challengeSchema>;

/** What a right password or code answers. */
export const admissionSchema = z.union([credentialSchema, challengeSchema]);
export type Admission = z.infer<typeof admissionSchema>;
