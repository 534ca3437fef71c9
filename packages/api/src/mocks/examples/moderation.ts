import { CATEGORY } from '@chophien/domain';
import { SAMPLE_PRICE_GUIDE } from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const moderationExamples = {
  getPriceGuide: ({ category_id }) => ({
    guide: category_id === CATEGORY.motorbike ? SAMPLE_PRICE_GUIDE : null,
  }),
} satisfies Partial<Examples>;

export const moderationInputs: ExampleInputs = {
  getPriceGuide: { category_id: CATEGORY.motorbike },
};
