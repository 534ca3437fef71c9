import { SERVICE } from '@chophien/domain';
import { sampleListings } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list, listingPage } from './example';
import { exampleSuggestions } from './suggestions';
import { exampleUnderstood } from './understood';

const FEATURED_COUNT = 6;

export const searchExamples = {
  searchListings: (input) => ({
    ...listingPage(input),
    total_is_exact: true,
    understood: exampleUnderstood(input),
  }),
  getLatestListings: listingPage,
  getSpecialListings({ category_id, limit, offset, reverse }) {
    const all = sampleListings({ count: FEATURED_COUNT, seed: 77, categoryId: category_id }).map(
      (listing) => ({ ...listing, services: SERVICE.featured }),
    );
    return list((reverse ? all.toReversed() : all).slice(offset, offset + limit), all.length);
  },
  getSuggestions: (input) => list(exampleSuggestions(input)),
} satisfies Partial<Examples>;

export const searchInputs: ExampleInputs = {};
