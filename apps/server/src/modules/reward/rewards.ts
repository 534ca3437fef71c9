import { REWARD_SERVICE_IDS, type Reward, rewardApplies, rewardServiceFor } from '@chophien/domain';
import { and, eq, gt, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { servicePeriods } from '../promotion';
import { loyaltyReviews, rewardClaims } from './tables';

const MOST_LISTED = 100;

/** Free days and a plan's days are paid from no balance, and a refund clears a period's. */
export function earnsReward(): SQL | undefined {
  return and(
    gt(servicePeriods.main_days, 0),
    inArray(servicePeriods.service_id, [...REWARD_SERVICE_IDS]),
  );
}

/** The review's fields, for a listing that has earned a reward. */
export function reviewOf(review_type_id: number | null) {
  return { has_reward_loyalty: true, has_loyalty_review: review_type_id !== null, review_type_id };
}

/** The first to be available first. `which` may name columns of listings and of periods. */
export async function findUnclaimedRewards({ db, now }: Context, which: SQL | undefined) {
  const rows = await db()
    .select({ period: servicePeriods, title: listings.title, type: loyaltyReviews.review_type_id })
    .from(servicePeriods)
    .innerJoin(listings, eq(listings.id, servicePeriods.listing_id))
    .leftJoin(loyaltyReviews, eq(loyaltyReviews.listing_id, listings.id))
    .leftJoin(rewardClaims, eq(rewardClaims.period_id, servicePeriods.id))
    .where(and(which, earnsReward(), isNull(rewardClaims.period_id), ne(listings.state, 'deleted')))
    .orderBy(servicePeriods.ends_at, servicePeriods.id)
    .limit(MOST_LISTED);

  return rows.flatMap(({ period, title, type }) => {
    const service_id = rewardServiceFor(period.service_id);
    if (service_id === undefined) return [];

    const review = reviewOf(type);
    const timing = period.ends_at.getTime() > now() ? 'upcoming' : 'ready';
    const reward: Reward = {
      id: period.id,
      classified_id: period.listing_id,
      classified_title: title,
      paid_service_id: period.service_id,
      service_id,
      days: period.main_days,
      available_at: period.ends_at.toISOString(),
      status: rewardApplies(review) ? timing : 'withheld',
      ...review,
    };
    return { ...reward, invoice_id: period.invoice_id };
  });
}
