import {
  OTP_TYPE,
  otpCodeSchema,
  otpPurposeSchema,
  otpSentSchema,
  otpTypeSchema,
  phoneSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const recipientSchema = z.object({
  phone: z.optional(phoneSchema),
  email: z.optional(z.email('Địa chỉ e-mail không đúng.').check(z.maxLength(254), z.toLowerCase())),
  purpose: z._default(otpPurposeSchema, 'register'),
});

export const sendOtp = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/otps/send',
  summary: 'Send a code: by app (1) or SMS (2) to `phone`, or by e-mail (3) to `email`',
  access: 'anyone',
  input: z.extend(recipientSchema, { type: z._default(otpTypeSchema, OTP_TYPE.sms) }),
  output: otpSentSchema,
});

export const verifyOtp = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/otps/verify',
  summary: 'Check a code, and answer a proof that works once',
  access: 'anyone',
  input: z.extend(recipientSchema, { code: otpCodeSchema }),
  output: z.object({ proof: z.string() }),
});
