import { sampleListing } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const listingExamples = {
  getListing: ({ id }) => sampleListing({ id }),
  showPhone: () => ({ phone: '0900000001' }),
} satisfies Partial<Examples>;

export const listingInputs: ExampleInputs = {};
