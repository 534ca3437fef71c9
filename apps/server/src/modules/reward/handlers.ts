import { eq } from 'drizzle-orm';
import { invalidInput } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { listings } from '../listing';
import { claimReward } from './claimReward';
import { claimMonthlyPushUps, monthlyPushUpsOf } from './monthly';
import { listLoyaltyReviews, reviewRewards } from './reviews';
import { findUnclaimedRewards } from './rewards';

export const rewardHandlers = {
  async getFreeServices({ classified_id }, context) {
    const userId = context.user.id;
    const which = classified_id ? eq(listings.id, classified_id) : eq(listings.user_id, userId);
    return {
      monthly_push_ups: await monthlyPushUpsOf(context, userId),
      rewards: await findUnclaimedRewards(context, which),
    };
  },

  async claimFreeService({ kind, classified_id, reward_id }, context) {
    const userId = context.user.id;
    if (kind === 'monthly_push_ups') {
      await claimMonthlyPushUps(context, userId);
      return {};
    }
    if (!classified_id || !reward_id) {
      throw invalidInput({ reward_id: 'Bạn chưa chọn tin và phần thưởng muốn nhận.' });
    }
    await claimReward(context, { userId, listingId: classified_id, rewardId: reward_id });
    return {};
  },

  getLoyaltyReviews: (input, context) => listLoyaltyReviews(context, input),

  async saveLoyaltyReview({ id, review_type_id }, context) {
    await reviewRewards(context, id, review_type_id);
    return {};
  },
} satisfies Partial<Handlers>;
