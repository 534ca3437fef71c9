import {
  freeServicesSchema,
  idSchema,
  LOYALTY_REVIEW_TYPES,
  listOf,
  loyaltyReviewSchema,
  loyaltyReviewStatusSchema,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getFreeServices = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/free',
  summary: 'This month’s push-ups by rank, and the unclaimed rewards of one or all own listings',
  access: 'user',
  owns: { field: 'classified_id', kind: 'listing' },
  input: z.object({ classified_id: z.optional(idSchema) }),
  output: freeServicesSchema,
});

export const claimFreeService = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/services/free',
  summary: 'Claim this month’s push-ups, or a reward by its listing and id; each only once',
  access: 'user',
  owns: { field: 'classified_id', kind: 'listing' },
  input: z.object({
    kind: z.enum(['monthly_push_ups', 'reward']),
    classified_id: z.optional(idSchema),
    reward_id: z.optional(idSchema),
  }),
  output: z.object({}),
});

export const getLoyaltyReviews = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/admin/loyalty-reviews',
  summary: 'Listings that have earned rewards, by their review, the last bought for first',
  access: 'administrator',
  input: z.object({
    status: z._default(loyaltyReviewStatusSchema, 'unreviewed'),
    ...pagingShape(),
  }),
  output: listOf(loyaltyReviewSchema),
});

export const saveLoyaltyReview = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/loyalty-reviews/{id}',
  summary: 'Review a listing’s rewards: type 1 grants, and any other withholds the unclaimed ones',
  access: 'administrator',
  action: 'Xét thưởng cho tin đăng',
  input: z.object({
    id: idSchema,
    review_type_id: z
      .int('Bạn chưa chọn kết quả.')
      .check(
        z.refine(
          (typeId: number) => LOYALTY_REVIEW_TYPES.some(({ id }) => id === typeId),
          'Bạn chưa chọn kết quả.',
        ),
      ),
  }),
  output: z.object({}),
});
