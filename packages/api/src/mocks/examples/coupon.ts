import { fitCoupon, SERVICE } from '@chophien/domain';
import { SAMPLE_COUPONS } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const couponExamples = {
  getMyCoupons: ({ status }) => list(status === 'usable' ? SAMPLE_COUPONS : []),
  getMyCouponTotal: () => ({ total: SAMPLE_COUPONS.length, used: 0, expired: 0 }),
  getFittingCoupons: ({ lines }) =>
    list(
      SAMPLE_COUPONS.flatMap((coupon) => {
        const fit = fitCoupon(coupon, lines);
        return fit.ok ? [{ ...coupon, discount: fit.discount }] : [];
      }).sort((a, b) => b.discount - a.discount),
    ),
} satisfies Partial<Examples>;

export const couponInputs: ExampleInputs = {
  getFittingCoupons: { lines: [{ service_id: SERVICE.vip1, amount: 280_000 }] },
};
