import * as z from 'zod/mini';
import { userTypeSchema } from '../account/schemas';
import { couponTermsSchema } from '../coupon/schemas';
import { POINT_ENTRY_KINDS } from './points';

export const rankTierSchema = z.object({
  id: userTypeSchema,
  title: z.string(),
  min_spend: z.int(),
  discount_percent: z.int(),
  /** Free ones each month. */
  monthly_push_ups: z.int(),
});

export const loyaltyStandingSchema = z.object({
  user_type_id: userTypeSchema,
  points: z.int(),
  /** What counts towards the rank now. */
  spend: z.int(),
  /** The part of it that stops counting within `RANK_WARNING_DAYS`. */
  lapsing_spend: z.int(),
});
export type LoyaltyStanding = z.infer<typeof loyaltyStandingSchema>;

export const pointEntryKindSchema = z.enum(POINT_ENTRY_KINDS);

export const pointEntrySchema = z.object({
  id: z.int(),
  kind: pointEntryKindSchema,
  points: z.int(),
  balance_after: z.int(),
  description: z.string(),
  /** The invoice, or the page where the gift is. */
  url: z.string(),
  created_at: z.string(),
});
export type PointEntry = z.infer<typeof pointEntrySchema>;

export const loyaltyGiftSchema = z.discriminatedUnion('kind', [
  z.object({ id: z.string(), points: z.int(), kind: z.literal('push_up'), count: z.int() }),
  z.object({
    id: z.string(),
    points: z.int(),
    kind: z.literal('coupon'),
    terms: couponTermsSchema,
  }),
]);

export const pointExchangeSchema = z.object({
  /** What is left. */
  points: z.int(),
  coupon_code: z.nullable(z.string()),
});
export type PointExchange = z.infer<typeof pointExchangeSchema>;
