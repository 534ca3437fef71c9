import {
  DAY_MS,
  formatNumber,
  GIFT_COUPON_DAYS,
  giftTitle,
  LOYALTY_GIFTS,
  type LoyaltyGift,
  momentsOfDay,
  type PointExchange,
  vietnamDay,
} from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { withUser } from '../account';
import { coupons, issueCoupon } from '../coupon';
import { grantAllowance } from '../promotion';
import { requestReused } from '../wallet';
import { addPoints, pointsOf } from './points';
import { pointEntries } from './tables';

interface Exchange {
  userId: number;
  giftId: string;
  requestId: string;
}

async function findEarlier({ db }: Context, { userId, requestId }: Exchange) {
  const [earlier] = await db()
    .select({ giftId: pointEntries.gift_id, code: coupons.code })
    .from(pointEntries)
    .leftJoin(coupons, eq(coupons.id, pointEntries.coupon_id))
    .where(and(eq(pointEntries.user_id, userId), eq(pointEntries.request_id, requestId)));
  return earlier;
}

/** Answers the coupon, when the gift is one. */
async function deliver(context: Context, { userId, requestId }: Exchange, gift: LoyaltyGift) {
  if (gift.kind === 'push_up') {
    const key = `points:${userId}:${requestId}`;
    await grantAllowance(context, { userId, kind: 'push_up', count: gift.count, key });
    return undefined;
  }
  return issueCoupon(context, {
    ...gift.terms,
    name: 'Quà đổi điểm',
    user_id: userId,
    total_limit: 1,
    per_user_limit: 1,
    expires_at: momentsOfDay(vietnamDay(context.now() + GIFT_COUPON_DAYS * DAY_MS)).last,
  });
}

export function exchangeForGift(context: Context, exchange: Exchange): Promise<PointExchange> {
  const { userId, giftId, requestId } = exchange;

  return withUser(context, userId, async () => {
    const points = await pointsOf(context, userId);
    const earlier = await findEarlier(context, exchange);
    if (earlier && earlier.giftId !== giftId) throw requestReused();
    if (earlier) return { points, coupon_code: earlier.code };

    const gift = LOYALTY_GIFTS.find(({ id }) => id === giftId);
    if (!gift) throw brokenRule('gift_unknown', 'Quà này không còn trong danh sách đổi điểm.');
    if (points < gift.points) {
      const message = `Bạn còn thiếu ${formatNumber(gift.points - points)} điểm để đổi quà này.`;
      throw brokenRule('insufficient_points', message);
    }

    const coupon = await deliver(context, exchange, gift);
    await addPoints(context, {
      user_id: userId,
      kind: 'exchanged',
      points: -gift.points,
      description: giftTitle(gift),
      request_id: requestId,
      gift_id: giftId,
      coupon_id: coupon?.id,
    });
    return { points: points - gift.points, coupon_code: coupon?.code ?? null };
  });
}
