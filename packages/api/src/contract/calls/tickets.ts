import { sharedIdentitySchema, siblingSiteSchema, ticketPurposeSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const requestTicket = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/token-request',
  summary: 'A short-lived, single-use ticket for the live stream or a sibling site',
  access: 'user',
  input: z.object({ purpose: ticketPurposeSchema }),
  output: z.object({ ticket: z.string(), expires_in: z.int() }),
});

export const redeemTicket = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/oauth/redeem',
  summary: 'A sibling site exchanges a ticket that was made for it for the user’s identity',
  access: 'anyone',
  input: z.object({ ticket: z.string().check(z.maxLength(100)), purpose: siblingSiteSchema }),
  output: sharedIdentitySchema,
});

export const getSharedIdentity = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/oauth/self',
  summary: 'Own identity, as a sibling site sees it',
  access: 'user',
  input: z.object({}),
  output: sharedIdentitySchema,
});
