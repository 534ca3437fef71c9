import {
  accountEmailSchema,
  listOf,
  OTP_TYPE,
  otpCodeSchema,
  otpPurposeSchema,
  otpSentSchema,
  otpTypeSchema,
  phoneSchema,
  proofSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const recipientSchema = z.object({
  phone: z.optional(phoneSchema),
  email: z.optional(accountEmailSchema),
  purpose: z._default(otpPurposeSchema, 'register'),
});

export const getOtpTypes = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/otps/types',
  summary: 'The ways in which this site can send a code: app (1), SMS (2), e-mail (3)',
  access: 'anyone',
  input: z.object({}),
  output: listOf(otpTypeSchema),
});

export const sendOtp = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/otps/send',
  summary:
    'Send a code to register, log in or reset: by app (1) or SMS (2) to `phone`, or by e-mail (3) to `email`',
  access: 'anyone',
  input: z.extend(recipientSchema, { type: z._default(otpTypeSchema, OTP_TYPE.sms) }),
  output: otpSentSchema,
});

export const verifyOtp = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/otps/verify',
  summary: 'Check a registration code, and answer a proof that works once',
  access: 'anyone',
  input: z.extend(recipientSchema, { code: otpCodeSchema }),
  output: z.object({ proof: z.string() }),
});

export const resendChallengeCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/otps/2fa/send',
  summary: 'Send another code for the challenge of a second factor',
  access: 'anyone',
  input: z.object({ challenge: proofSchema }),
  output: otpSentSchema,
});
