import {
  deviceLoginSchema,
  idSchema,
  listOf,
  OTP_TYPE,
  otpCodeSchema,
  otpSentSchema,
  otpTypeSchema,
  passwordFormSchema,
  passwordSchema,
  proofSchema,
  SENSITIVE_CHANGES,
  secondFactorSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const authorizationSchema = z.object({
  change: z.enum(SENSITIVE_CHANGES),
  type: z._default(otpTypeSchema, OTP_TYPE.sms),
});

export const sendAuthorizationCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/authorize/send',
  summary: 'Send a code that authorises a change, to the main phone or the e-mail address',
  access: 'user',
  input: authorizationSchema,
  output: otpSentSchema,
});

export const authorizeChange = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/authorize',
  summary: 'Trade the password, or a code and its `type`, for a proof of one change by this login',
  access: 'user',
  input: z.extend(authorizationSchema, {
    password: z.optional(passwordSchema),
    code: z.optional(otpCodeSchema),
  }),
  output: z.object({ proof: z.string() }),
});

export const changePassword = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/change-password',
  summary: 'Change the password; ends other logins',
  access: 'user',
  input: passwordFormSchema,
  output: z.object({}),
});

export const getSecondFactor = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/otps/2fa',
  summary: 'Whether the account asks for a second factor, and by which channel',
  access: 'user',
  input: z.object({}),
  output: secondFactorSchema,
});

export const setSecondFactor = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/otps/2fa',
  summary: 'Choose the channel of the second factor, or null for off; needs an authorisation',
  access: 'user',
  input: z.object({ type: z.nullable(otpTypeSchema), proof: z.optional(proofSchema) }),
  output: secondFactorSchema,
});

export const getLogins = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/logins',
  summary: 'Own logins: this one, then by last use',
  access: 'user',
  input: z.object({}),
  output: listOf(deviceLoginSchema),
});

export const endLogin = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/users/logins/{id}',
  summary: 'End one login',
  access: 'user',
  owns: { field: 'id', kind: 'login' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});
