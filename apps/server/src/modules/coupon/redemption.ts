import { type CouponLine, fitCoupon, formatDate, normalizeCouponCode } from '@chophien/domain';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type CouponRow, coupons, couponUses } from './tables';

const refuse = (code: string, message: string) => brokenRule(code, message, 'coupon_code');

/** Someone else's coupon is refused like one that does not exist. */
async function usable(context: Context, coupon: CouponRow | undefined, userId: number) {
  if (!coupon || (coupon.user_id ?? userId) !== userId) {
    throw refuse('coupon_unknown', 'Không tìm thấy mã giảm giá này. Bạn hãy kiểm tra lại mã.');
  }
  const { starts_at, expires_at, per_user_limit, total_limit } = coupon;
  if (!coupon.is_active) throw refuse('coupon_stopped', 'Mã này đã ngừng áp dụng.');
  if (starts_at && context.now() < starts_at.getTime()) {
    const day = formatDate(starts_at.toISOString());
    throw refuse('coupon_not_started', `Mã này dùng được từ ngày ${day}.`);
  }
  if (expires_at && context.now() > expires_at.getTime()) {
    throw refuse(
      'coupon_expired',
      `Mã này đã hết hạn ngày ${formatDate(expires_at.toISOString())}.`,
    );
  }

  const own = and(eq(couponUses.user_id, userId), eq(couponUses.coupon_id, coupon.id));
  if (per_user_limit !== null && (await context.db().$count(couponUses, own)) >= per_user_limit) {
    throw refuse('coupon_already_used', 'Bạn đã dùng hết lượt của mã này.');
  }
  if (total_limit !== null && coupon.used >= total_limit) {
    throw refuse('coupon_used_up', 'Mã này đã hết lượt sử dụng.');
  }
  return coupon;
}

/** What a typed code takes off these lines. It reserves nothing. */
export async function priceCoupon(
  context: Context,
  { userId, code, lines }: { userId: number; code: string; lines: readonly CouponLine[] },
) {
  const [row] = await context
    .db()
    .select()
    .from(coupons)
    .where(eq(coupons.code, normalizeCouponCode(code)));
  const coupon = await usable(context, row, userId);

  const fit = fitCoupon(coupon, lines);
  if (!fit.ok) throw refuse(fit.code, fit.message);
  const { id, service_ids } = coupon;
  return { id, code: coupon.code, discount: fit.discount, service_ids };
}

/** Takes one use for an invoice, or refuses before it has changed anything. A repeat does nothing. */
export function redeemCoupon(
  context: Context,
  { couponId, userId, invoiceId }: { couponId: number; userId: number; invoiceId: number },
): Promise<void> {
  const { db } = context;
  return context.transaction(async () => {
    const [row] = await db()
      .select()
      .from(coupons)
      .where(eq(coupons.id, couponId))
      .for('no key update');
    if ((await db().$count(couponUses, eq(couponUses.invoice_id, invoiceId))) > 0) return;
    const { used } = await usable(context, row, userId);

    await db()
      .insert(couponUses)
      .values({
        invoice_id: invoiceId,
        coupon_id: couponId,
        user_id: userId,
        used_at: new Date(context.now()),
      });
    await db()
      .update(coupons)
      .set({ used: used + 1 })
      .where(eq(coupons.id, couponId));
  });
}

/** Gives back the use that an invoice took, if it took one. */
export function releaseCoupon({ db, transaction }: Context, invoiceId: number): Promise<void> {
  return transaction(async () => {
    const [use] = await db()
      .delete(couponUses)
      .where(eq(couponUses.invoice_id, invoiceId))
      .returning();
    if (!use) return;
    await db()
      .update(coupons)
      .set({ used: sql`${coupons.used} - 1` })
      .where(eq(coupons.id, use.coupon_id));
  });
}
