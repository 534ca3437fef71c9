import { USER_TYPE, USER_TYPES, type UserTypeId } from '../account/rank';

export interface RankTier {
  id: UserTypeId;
  /** The spend from the main balance, over `RANK_MONTHS`, that reaches it. */
  min_spend: number;
  discount_percent: number;
}

export const RANK_MONTHS = 12;

/** Lowest first. */
export const RANK_TIERS: readonly RankTier[] = [
  { id: USER_TYPE.basic, min_spend: 0, discount_percent: 0 },
  { id: USER_TYPE.bronze, min_spend: 500_000, discount_percent: 2 },
  { id: USER_TYPE.silver, min_spend: 2_000_000, discount_percent: 4 },
  { id: USER_TYPE.gold, min_spend: 10_000_000, discount_percent: 6 },
  { id: USER_TYPE.platinum, min_spend: 30_000_000, discount_percent: 8 },
  { id: USER_TYPE.diamond, min_spend: 100_000_000, discount_percent: 10 },
];

export function rankForSpend(spend: number): UserTypeId {
  return RANK_TIERS.findLast(({ min_spend }) => spend >= min_spend)?.id ?? USER_TYPE.basic;
}

/** An agent has commission in place of a rank, so none. */
export function rankDiscountPercent(userTypeId: UserTypeId): number {
  return RANK_TIERS.find(({ id }) => id === userTypeId)?.discount_percent ?? 0;
}

/** The first rank that this spend does not reach. */
export function nextRankTier(spend: number): RankTier | undefined {
  return RANK_TIERS.find(({ min_spend }) => spend < min_spend);
}

/** When a purchase made at this time stops counting towards a rank. */
export function spendCountsUntil(time: number): number {
  const date = new Date(time);
  return date.setUTCMonth(date.getUTCMonth() + RANK_MONTHS);
}

/** How far ahead a user is warned that old purchases will stop counting. */
export const RANK_WARNING_DAYS = 30;

/** One free push-up a month for every rank above Thường. */
export function rankMonthlyPushUps(userTypeId: UserTypeId): number {
  return userTypeId === USER_TYPE.basic || userTypeId === USER_TYPE.agent ? 0 : 1;
}

/** Every rank with its title and all that it gives. */
export function describeRanks() {
  return RANK_TIERS.map((tier) => ({
    ...tier,
    title: USER_TYPES[tier.id].title,
    monthly_push_ups: rankMonthlyPushUps(tier.id),
  }));
}
