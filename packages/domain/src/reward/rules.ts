import { SERVICE } from '../listing/service';

const REWARDS = new Map<number, number>([
  [SERVICE.featured, SERVICE.vip1],
  [SERVICE.vipS, SERVICE.vip2],
  [SERVICE.vip1, SERVICE.vip3],
  [SERVICE.vip2, SERVICE.vip3],
]);

/** The service of which each day paid from the main balance earns a free day. */
export function rewardServiceFor(paidServiceId: number): number | undefined {
  return REWARDS.get(paidServiceId);
}

export const REWARD_REFUSAL = {
  claimed: 'already_claimed',
  notEarned: 'not_earned',
  tooEarly: 'reward_too_early',
  withheld: 'reward_withheld',
  notLive: 'listing_not_live',
} as const;

/** Only the first grants. The names of the others are told to the seller as the reason. */
export const LOYALTY_REVIEW_TYPES = [
  { id: 1, name: 'Đủ điều kiện nhận thưởng' },
  { id: 2, name: 'Tin vi phạm quy định' },
  { id: 3, name: 'Tin trùng lặp' },
  { id: 4, name: 'Giao dịch bất thường' },
] as const;

export function loyaltyReviewName(typeId: number | null): string {
  return LOYALTY_REVIEW_TYPES.find(({ id }) => id === typeId)?.name ?? 'Chưa xét';
}
