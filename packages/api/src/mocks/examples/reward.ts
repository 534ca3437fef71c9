import { sampleFreeServices, sampleLoyaltyReviews } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const rewardExamples = {
  getFreeServices: () => sampleFreeServices(),
  claimFreeService: () => ({}),
  getLoyaltyReviews: () => list(sampleLoyaltyReviews()),
  saveLoyaltyReview: () => ({}),
} satisfies Partial<Examples>;

export const rewardInputs: ExampleInputs = {
  claimFreeService: { kind: 'monthly_push_ups' },
  saveLoyaltyReview: { review_type_id: 1 },
};
