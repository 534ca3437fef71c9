import {
  sampleFilterConfig,
  sampleFilterValues,
  sampleLocations,
  sampleQuickLinks,
  sampleTextLinks,
} from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const filterExamples = {
  getFilterConfig({ id }) {
    const config = sampleFilterConfig(id);
    return config.category_id === id ? config : undefined;
  },
  getFilterValues: ({ keys, ...filters }) => sampleFilterValues(filters, keys),
  getQuickLinks: (filters) => sampleQuickLinks(filters),
  getLocations: sampleLocations,
  getTextLinks: sampleTextLinks,
} satisfies Partial<Examples>;

export const filterInputs: ExampleInputs = {};
