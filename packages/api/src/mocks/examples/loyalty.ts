import { describeRanks, LOYALTY_GIFTS } from '@chophien/domain';
import { SAMPLE_LOYALTY, samplePointEntries } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const loyaltyExamples = {
  getUserTypes: () => list(describeRanks()),
  getLoyalty: () => SAMPLE_LOYALTY,
  getPointHistory: ({ kind }) =>
    list(samplePointEntries().filter((entry) => entry.kind === (kind ?? entry.kind))),
  getLoyaltyGifts: () => list([...LOYALTY_GIFTS]),
  exchangePoints({ gift_id }) {
    const gift = LOYALTY_GIFTS.find(({ id }) => id === gift_id);
    const coupon_code = gift?.kind === 'coupon' ? 'CP7KM4XR2H' : null;
    return gift && { points: SAMPLE_LOYALTY.points - gift.points, coupon_code };
  },
} satisfies Partial<Examples>;

export const loyaltyInputs: ExampleInputs = {
  exchangePoints: { gift_id: 'coupon-10000', request_id: '5b0f6f0e-3c55-4f0b-9d53-0c5f1f6a7e21' },
};
