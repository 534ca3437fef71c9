import { fitCoupon, SERVICE } from '@chophien/domain';
import { SAMPLE_CAMPAIGN, SAMPLE_CAMPAIGNS, SAMPLE_COUPONS } from '@chophien/domain/samples';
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
  getCampaigns: () => list(SAMPLE_CAMPAIGNS),
  createCampaign: (campaign) => ({ ...campaign, id: SAMPLE_CAMPAIGNS.length + 1, used: 0 }),
  updateCampaign: (changes) => ({ ...SAMPLE_CAMPAIGN, ...changes }),
} satisfies Partial<Examples>;

const { id, code, used: _used, ...settings } = SAMPLE_CAMPAIGN;

export const couponInputs: ExampleInputs = {
  getFittingCoupons: { lines: [{ service_id: SERVICE.vip1, amount: 280_000 }] },
  createCampaign: { code, ...settings },
  updateCampaign: { id, ...settings },
};
