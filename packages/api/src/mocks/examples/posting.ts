import { postingConfigFor, SUBCATEGORY } from '@chophien/domain/catalog';
import { SAMPLE_SELF, sampleListing, samplePostingStart } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const postingExamples = {
  getPostingStart: samplePostingStart,
  getPostingConfig: ({ id }) => postingConfigFor(id),
  createListing: ({ title, price }) => sampleListing({ title, price }),
  findGonePhotos: () => ({ photo_ids: [] }),
  getListingToEdit: ({ id }) => ({
    ...sampleListing({ id }),
    version: 1,
    rejection: null,
    street: null,
    contact_name: SAMPLE_SELF.full_name,
  }),
  updateListing: ({ id, title, price }) => sampleListing({ id, title, price }),
} satisfies Partial<Examples>;

export const postingInputs: ExampleInputs = {
  findGonePhotos: { photo_ids: ['photo-1'] },
  // A service needs neither a photo nor any answer.
  updateListing: { version: 1, category_id: SUBCATEGORY.repair },
};
