import { loginInfoSchema, selfSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

// Every page loads these. The ways to log in are apart, with the phone library that they need.

export const getSelf = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/self',
  summary: 'Own profile',
  access: 'user',
  input: z.object({}),
  output: selfSchema,
});

export const getLoginInfo = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/login-info',
  summary: 'Own roles, rank and unread counts',
  access: 'user',
  input: z.object({}),
  output: loginInfoSchema,
});

export const logOut = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/logout',
  summary: 'Revoke this token',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});
