import type { OwnCoupon, OwnCouponStatus } from '@chophien/domain';
import { and, count, desc, eq, gte, inArray, isNull, lte, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type CouponRow, coupons, couponUses } from './tables';

const remaining = (limit: number | null, used: number) =>
  limit === null ? Number.POSITIVE_INFINITY : Math.max(0, limit - used);

function toOwnCoupon(coupon: CouponRow, ownUses: number, now: number): OwnCoupon {
  const left = Math.min(
    remaining(coupon.per_user_limit, ownUses),
    remaining(coupon.total_limit, coupon.used),
  );
  const isOpen = coupon.is_active && now <= (coupon.expires_at?.getTime() ?? now);
  const spent: OwnCouponStatus = ownUses > 0 ? 'used' : 'expired';
  const { id, code, name, kind, value, max_discount, min_total, service_ids } = coupon;

  return {
    ...{ id, code, name, kind, value, max_discount, min_total, service_ids },
    status: isOpen && left > 0 ? 'usable' : spent,
    uses_left: Number.isFinite(left) ? left : null,
    expires_at: coupon.expires_at?.toISOString() ?? null,
  };
}

/** Those given to the user, those they have used, and the running campaigns that all are shown. */
export async function listOwnCoupons({ db, now }: Context, userId: number): Promise<OwnCoupon[]> {
  const uses = await db()
    .select({ id: couponUses.coupon_id, count: count() })
    .from(couponUses)
    .where(eq(couponUses.user_id, userId))
    .groupBy(couponUses.coupon_id);
  const usesById = new Map(uses.map(({ id, count }) => [id, count]));

  const time = new Date(now());
  const isOffered = and(
    eq(coupons.is_listed, true),
    eq(coupons.is_active, true),
    or(isNull(coupons.expires_at), gte(coupons.expires_at, time)),
  );
  const rows = await db()
    .select()
    .from(coupons)
    .where(
      and(
        or(eq(coupons.user_id, userId), inArray(coupons.id, [...usesById.keys()]), isOffered),
        or(isNull(coupons.starts_at), lte(coupons.starts_at, time)),
      ),
    )
    .orderBy(coupons.expires_at, desc(coupons.id));

  return rows.map((row) => toOwnCoupon(row, usesById.get(row.id) ?? 0, now()));
}
