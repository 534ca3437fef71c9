import { type CouponTerms, couponTitle } from '../coupon/rules';

export const GIFT_COUPON_DAYS = 60;

/** What points buy. An id is stored with each exchange, so it must not change. */
export type LoyaltyGift = { id: string; points: number } & (
  | { kind: 'push_up'; count: number }
  | { kind: 'coupon'; terms: CouponTerms }
);

function amountOff(value: number): CouponTerms {
  return { kind: 'amount', value, max_discount: null, min_total: 2 * value, service_ids: [] };
}

/** Cheapest first. */
export const LOYALTY_GIFTS: readonly LoyaltyGift[] = [
  { id: 'push-up-1', points: 100, kind: 'push_up', count: 1 },
  { id: 'coupon-10000', points: 200, kind: 'coupon', terms: amountOff(10_000) },
  { id: 'push-up-5', points: 450, kind: 'push_up', count: 5 },
  { id: 'coupon-50000', points: 900, kind: 'coupon', terms: amountOff(50_000) },
  { id: 'push-up-20', points: 1600, kind: 'push_up', count: 20 },
  { id: 'coupon-200000', points: 3400, kind: 'coupon', terms: amountOff(200_000) },
];

export function giftTitle(gift: LoyaltyGift): string {
  if (gift.kind === 'push_up') return `${gift.count} lượt đẩy tin`;
  return `Mã ${couponTitle(gift.terms).toLowerCase()}`;
}
