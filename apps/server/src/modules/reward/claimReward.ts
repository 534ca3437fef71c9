import {
  formatDate,
  formatMessageTime,
  loyaltyReviewName,
  REWARD_REFUSAL,
  type Reward,
  serviceFlag,
  vipTier,
} from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { extendTerm, withListing } from '../lifecycle';
import { stateOf } from '../listing';
import { periodsOf, servicePeriods, startPeriod } from '../promotion';
import { findUnclaimedRewards } from './rewards';
import { rewardClaims } from './tables';

function assertReady({ status, available_at, review_type_id }: Reward): void {
  if (status === 'withheld') {
    const reason = loyaltyReviewName(review_type_id).toLowerCase();
    throw brokenRule(REWARD_REFUSAL.withheld, `Tin này không được nhận thưởng: ${reason}.`);
  }
  if (status === 'upcoming') {
    const time = `${formatMessageTime(available_at)} ngày ${formatDate(available_at)}`;
    throw brokenRule(REWARD_REFUSAL.tooEarly, `Bạn nhận được phần thưởng này từ ${time}.`);
  }
}

/** Free days under a higher tier would be worth nothing, so they wait for its end. */
async function endOfHigherTiers(context: Context, reward: Reward): Promise<Date> {
  const higher = (await periodsOf(context, reward.classified_id)).filter(
    ({ service_id }) => vipTier(serviceFlag(service_id)) > vipTier(reward.service_id),
  );
  return new Date(Math.max(context.now(), ...higher.map(({ ends_at }) => ends_at.getTime())));
}

interface Claim {
  userId: number;
  listingId: number;
  rewardId: number;
}

export function claimReward(context: Context, { userId, listingId, rewardId }: Claim) {
  return withListing(context, listingId, async (listing) => {
    const [reward] = await findUnclaimedRewards(
      context,
      and(eq(servicePeriods.listing_id, listingId), eq(servicePeriods.id, rewardId)),
    );
    if (!reward) {
      throw brokenRule(REWARD_REFUSAL.claimed, 'Phần thưởng này đã được nhận hoặc không còn nữa.');
    }
    assertReady(reward);
    if (stateOf(listing, context.now()) !== 'active') {
      throw brokenRule(
        REWARD_REFUSAL.notLive,
        'Tin cần đang hiển thị để nhận thưởng. Bạn hãy hiện lại hoặc gia hạn tin trước.',
      );
    }

    await context
      .db()
      .insert(rewardClaims)
      .values({ period_id: rewardId, user_id: userId, created_at: new Date(context.now()) });
    const period = await startPeriod(context, {
      listingId,
      serviceId: reward.service_id,
      days: reward.days,
      invoiceId: reward.invoice_id ?? undefined,
      notBefore: await endOfHigherTiers(context, reward),
    });
    await extendTerm(context, listingId, period.ends_at);
  });
}
