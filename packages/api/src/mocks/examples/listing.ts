import { CATEGORY } from '@chophien/domain';
import { SAMPLE_PRICE_INSIGHT, sampleListing, sampleListings } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const listingExamples = {
  getListing: ({ id }) => sampleListing({ id }),
  showPhone: () => ({ phone: '0900000001' }),
  getSimilarListings: ({ limit }) =>
    list(sampleListings({ count: limit, seed: 7, categoryId: CATEGORY.propertySale })),
  getPriceInsight: () => ({ insight: SAMPLE_PRICE_INSIGHT }),
} satisfies Partial<Examples>;

export const listingInputs: ExampleInputs = {};
