import { HOUR_MS, normalizeCouponCode } from '@chophien/domain';
import { and, eq, isNull, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type RateLimit, refund, spend } from '../../platform/rateLimit/rateLimit';
import { listOwnCoupons } from './ownCoupons';
import { coupons } from './tables';

const WRONG_CODES_PER_USER: RateLimit = {
  name: 'coupon-guesses',
  max: 10,
  windowMs: HOUR_MS,
  reason: 'Bạn đã nhập sai mã giảm giá quá nhiều lần.',
};

/**
 * Counts a typed code that is wrong. Past the limit a right one is refused too, or it would stand
 * out. Call it outside any transaction, whose refusal would undo the count.
 */
export async function limitCouponGuesses(context: Context, userId: number, typed?: string) {
  if (!typed) return;
  const code = normalizeCouponCode(typed);
  if ((await listOwnCoupons(context, userId)).some((shown) => shown.code === code)) return;

  await spend(context, WRONG_CODES_PER_USER, userId);
  const isTheirs = or(isNull(coupons.user_id), eq(coupons.user_id, userId));
  const isRight = (await context.db().$count(coupons, and(eq(coupons.code, code), isTheirs))) > 0;
  if (isRight) await refund(context, WRONG_CODES_PER_USER, userId);
}
