import * as z from 'zod/mini';

const reviewShape = {
  has_reward_loyalty: z.boolean(),
  has_loyalty_review: z.boolean(),
  review_type_id: z.nullable(z.int()),
};

/** The free days that one paid period has earned, and that nobody has claimed yet. */
export const rewardSchema = z.object({
  id: z.int(),
  classified_id: z.int(),
  classified_title: z.string(),
  paid_service_id: z.int(),
  service_id: z.int(),
  days: z.int(),
  /** The end of the paid period. */
  available_at: z.string(),
  status: z.enum(['upcoming', 'ready', 'withheld']),
  ...reviewShape,
});
export type Reward = z.infer<typeof rewardSchema>;

export const freeServicesSchema = z.object({
  /** This month's push-ups by rank. */
  monthly_push_ups: z.object({ count: z.int(), is_claimed: z.boolean() }),
  rewards: z.array(rewardSchema),
});
export type FreeServices = z.infer<typeof freeServicesSchema>;

export const loyaltyReviewStatusSchema = z.enum(['unreviewed', 'granted', 'withheld']);
export type LoyaltyReviewStatus = z.infer<typeof loyaltyReviewStatusSchema>;

/** A listing that has earned rewards, as staff see it. */
export const loyaltyReviewSchema = z.object({
  classified_id: z.int(),
  title: z.string(),
  url: z.string(),
  seller_name: z.string(),
  unclaimed_days: z.int(),
  claimed_days: z.int(),
  last_bought_at: z.string(),
  ...reviewShape,
});
export type LoyaltyReview = z.infer<typeof loyaltyReviewSchema>;
