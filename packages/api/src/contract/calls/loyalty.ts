import {
  listOf,
  loyaltyGiftSchema,
  loyaltyStandingSchema,
  pagingShape,
  pointEntryKindSchema,
  pointEntrySchema,
  pointExchangeSchema,
  rankTierSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getUserTypes = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/user-types',
  summary: 'The ranks, lowest first, with their thresholds and benefits',
  access: 'anyone',
  input: z.object({}),
  output: listOf(rankTierSchema),
  cache: {},
});

export const getLoyalty = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/loyalty/self',
  summary: 'Own rank, points, and the spend that counts towards a rank',
  access: 'user',
  input: z.object({}),
  output: loyaltyStandingSchema,
});

export const getPointHistory = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/loyalty/points',
  summary: 'Own points history, newest first',
  access: 'user',
  input: z.object({ kind: z.optional(pointEntryKindSchema), ...pagingShape() }),
  output: listOf(pointEntrySchema),
});

export const getLoyaltyGifts = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/loyalty/gifts',
  summary: 'What points buy, cheapest first',
  access: 'user',
  input: z.object({}),
  output: listOf(loyaltyGiftSchema),
});

export const exchangePoints = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/loyalty/exchanges',
  summary: 'Exchange points for a gift; a repeat of the request gives nothing more',
  access: 'user',
  input: z.object({ gift_id: z.string().check(z.maxLength(40)), request_id: z.uuid() }),
  output: pointExchangeSchema,
});
