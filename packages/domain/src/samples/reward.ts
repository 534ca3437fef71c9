import { SERVICE } from '../listing/service';
import type { FreeServices, LoyaltyReview, Reward } from '../reward/schemas';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW, sampleListings } from './listings';

const inDays = (days: number) => new Date(SAMPLE_NOW + days * DAY_MS).toISOString();

const UNREVIEWED = { has_reward_loyalty: true, has_loyalty_review: false, review_type_id: null };

export function sampleReward(changes: Partial<Reward> = {}): Reward {
  return {
    id: 1,
    classified_id: 1,
    classified_title: 'Nhà phố 3 tầng, hẻm xe hơi, gần chợ Tân Mỹ',
    paid_service_id: SERVICE.vipS,
    service_id: SERVICE.vip2,
    days: 3,
    available_at: inDays(-1),
    status: 'ready',
    ...UNREVIEWED,
    ...changes,
  };
}

export function sampleFreeServices(): FreeServices {
  const upcoming = sampleReward({
    id: 2,
    paid_service_id: SERVICE.vip2,
    service_id: SERVICE.vip3,
    days: 7,
    available_at: inDays(5),
    status: 'upcoming',
  });
  return { monthly_push_ups: { count: 1, is_claimed: false }, rewards: [sampleReward(), upcoming] };
}

export function sampleLoyaltyReviews(): LoyaltyReview[] {
  return sampleListings({ count: 4 }).map(({ id, title, url, contact_name }, index) => ({
    classified_id: id,
    title,
    url,
    seller_name: contact_name ?? 'Trần Thu Hà',
    unclaimed_days: 7 * (index + 1),
    claimed_days: 3 * index,
    last_bought_at: inDays(-index),
    ...UNREVIEWED,
  }));
}
