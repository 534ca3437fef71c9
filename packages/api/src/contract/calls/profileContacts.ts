import {
  accountEmailSchema,
  listOf,
  OTP_TYPE,
  otpCodeSchema,
  otpSentSchema,
  ownPhoneSchema,
  phoneSchema,
  proofSchema,
  selfSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

// `proof` comes from `authorizeChange`. Without one, a change answers `authorization_required`.
const phoneChangeSchema = z.object({ phone: phoneSchema, proof: z.optional(proofSchema) });

export const getPhones = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/phones',
  summary: 'Own phones, the main one first',
  access: 'user',
  input: z.object({}),
  output: listOf(ownPhoneSchema),
});

export const sendPhoneCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/phones/send',
  summary: 'Send a code to a new phone; the first send needs an authorisation',
  access: 'user',
  input: z.extend(phoneChangeSchema, {
    type: z._default(z.literal([OTP_TYPE.app, OTP_TYPE.sms]), OTP_TYPE.sms),
  }),
  output: otpSentSchema,
});

export const addPhone = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/phones',
  summary: 'Add a phone, verified by its code',
  access: 'user',
  input: z.object({ phone: phoneSchema, code: otpCodeSchema }),
  output: selfSchema,
});

export const setMainPhone = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/phones',
  summary: 'Choose the main phone; needs an authorisation',
  access: 'user',
  input: phoneChangeSchema,
  output: selfSchema,
});

export const removePhone = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/users/phones',
  summary: 'Remove a phone, but not the last; needs an authorisation',
  access: 'user',
  input: phoneChangeSchema,
  output: selfSchema,
});

export const sendEmailCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/email/send',
  summary: 'Send a code and a link to a new e-mail address; the first send needs an authorisation',
  access: 'user',
  input: z.object({ email: accountEmailSchema, proof: z.optional(proofSchema) }),
  output: otpSentSchema,
});

export const verifyEmail = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/email/verify',
  summary: 'Confirm the new e-mail address by its code',
  access: 'user',
  input: z.object({ code: otpCodeSchema }),
  output: selfSchema,
});

export const confirmEmail = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/email/confirm',
  summary: 'Confirm the new e-mail address by its link, which works once',
  access: 'anyone',
  input: z.object({ verify_hash: proofSchema }),
  output: z.object({ email: z.string() }),
});
