import {
  credentialSchema,
  otpSentSchema,
  phoneSchema,
  proofSchema,
  registerFormSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const linkSchema = z.object({ verify_hash: proofSchema, phone: phoneSchema });
const registrationSchema = z.extend(registerFormSchema, linkSchema.shape);

export const sendRegistrationLink = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/account/zns-send',
  summary: 'Send a registration link to a phone',
  access: 'anyone',
  input: z.object({ phone: phoneSchema }),
  output: otpSentSchema,
});

export const checkRegistrationLink = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/account/zns-verify',
  summary: 'Check a registration link without using it up',
  access: 'anyone',
  input: linkSchema,
  output: z.object({ phone: z.string() }),
});

export const registerByLink = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/account/zns-register',
  summary: 'Register from a link, which works once, and log in',
  access: 'anyone',
  input: registrationSchema,
  output: credentialSchema,
});

export const registerByLinkQuery = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/account/zns-register',
  summary: 'The same as the POST, which is to be preferred: this puts a password in an address',
  access: 'anyone',
  input: registrationSchema,
  output: credentialSchema,
});
