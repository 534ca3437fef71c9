import { type ExampleInputs, type Examples, listingPage } from './example';
import { exampleUnderstood } from './understood';

export const searchExamples = {
  searchListings: (input) => ({
    ...listingPage(input),
    total_is_exact: true,
    understood: exampleUnderstood(input),
  }),
  getLatestListings: listingPage,
} satisfies Partial<Examples>;

export const searchInputs: ExampleInputs = {};
