import { postingConfigFor } from '@chophien/domain/catalog';
import { sampleListing, samplePostingStart } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const postingExamples = {
  getPostingStart: samplePostingStart,
  getPostingConfig: ({ id }) => postingConfigFor(id),
  createListing: ({ title, price }) => sampleListing({ title, price }),
} satisfies Partial<Examples>;

export const postingInputs: ExampleInputs = {};
