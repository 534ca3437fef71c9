import {
  admissionSchema,
  credentialSchema,
  loginFormSchema,
  otpCodeSchema,
  phoneSchema,
  proofSchema,
  registerFormSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export * from './passwordReset';
export * from './registrationLink';

export const register = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/register',
  summary: 'Create an account from a verified phone, and log in',
  access: 'anyone',
  input: z.extend(registerFormSchema, { phone: phoneSchema, proof: proofSchema }),
  output: credentialSchema,
});

export const logIn = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/login',
  summary: 'Log in with a password; with a second factor, answers its challenge instead',
  access: 'anyone',
  input: loginFormSchema,
  output: admissionSchema,
});

export const logInByCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/login-otp',
  summary: 'Log in with a code; with a second factor, answers its challenge instead',
  access: 'anyone',
  input: z.object({ phone: phoneSchema, code: otpCodeSchema }),
  output: admissionSchema,
});

export const answerLoginChallenge = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/login-2fa',
  summary: 'Finish logging in with the code of the second factor',
  access: 'anyone',
  input: z.object({ challenge: proofSchema, code: otpCodeSchema }),
  output: credentialSchema,
});

export const resumeLogin = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/login-latest',
  summary: 'Resume a remembered account by its token; answers its main phone',
  access: 'user',
  input: z.object({}),
  output: z.object({ phone: z.string() }),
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
