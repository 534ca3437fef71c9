import {
  credentialSchema,
  loginFormSchema,
  phoneSchema,
  registerFormSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const register = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/register',
  summary: 'Create an account from a verified phone, and log in',
  access: 'anyone',
  input: z.extend(registerFormSchema, {
    phone: phoneSchema,
    proof: z.string().check(z.maxLength(200)),
  }),
  output: credentialSchema,
});

export const logIn = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/login',
  summary: 'Log in with a password',
  access: 'anyone',
  input: loginFormSchema,
  output: credentialSchema,
});

export const checkPhoneExists = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/phone-exist',
  summary: 'Whether a phone has an account; rate-limited',
  access: 'anyone',
  input: z.object({ phone: phoneSchema }),
  output: z.object({ exists: z.boolean() }),
});
