import { fitCoupon, type OwnCouponStatus } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { campaignHandlers } from './campaigns';
import { listOwnCoupons } from './ownCoupons';

export const couponHandlers = {
  ...campaignHandlers,

  async getMyCoupons({ status, limit, offset }, context) {
    const all = await listOwnCoupons(context, context.user.id);
    const chosen = all.filter((coupon) => coupon.status === status);
    return { items: chosen.slice(offset, offset + limit), total: chosen.length };
  },

  async getMyCouponTotal(_input, context) {
    const all = await listOwnCoupons(context, context.user.id);
    const countOf = (status: OwnCouponStatus) =>
      all.filter((coupon) => coupon.status === status).length;
    return { total: countOf('usable'), used: countOf('used'), expired: countOf('expired') };
  },

  async getFittingCoupons({ lines }, context) {
    const all = await listOwnCoupons(context, context.user.id);
    const fitting = all.flatMap((coupon) => {
      const fit = fitCoupon(coupon, lines);
      return coupon.status === 'usable' && fit.ok ? [{ ...coupon, discount: fit.discount }] : [];
    });
    return wholeList(fitting.sort((a, b) => b.discount - a.discount));
  },
} satisfies Partial<Handlers>;
