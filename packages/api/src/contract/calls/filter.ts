import {
  ALL_CATEGORIES,
  countedLinksSchema,
  filterConfigSchema,
  filterKeySchema,
  filterValuesSchema,
  MAX_ID,
  quickLinksSchema,
  searchFiltersSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getFilterConfig = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/filters/config/{id}',
  summary: 'The filters of a category of either level, or with id 0 those of every search',
  access: 'anyone',
  input: z.object({ id: z.int().check(z.gte(ALL_CATEGORIES), z.lte(MAX_ID)) }),
  output: filterConfigSchema,
  cache: { sw: 'month' },
});

export const getFilterValues = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/filters/values',
  summary: 'The choices of the filters in `keys`, or of all that apply, counted for a search',
  access: 'anyone',
  input: z.extend(searchFiltersSchema, { keys: z.optional(z.array(filterKeySchema)) }),
  output: filterValuesSchema,
  cache: { sw: 'month', seconds: 0 },
});

export const getQuickLinks = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/quicklinks',
  summary: 'The next step that narrows a search, with counts, and the search’s filters in words',
  access: 'anyone',
  input: searchFiltersSchema,
  output: quickLinksSchema,
  cache: { sw: 'hour', seconds: 60 },
});

export const getLocations = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/locations',
  summary: 'The places one level below that of a search, each with its count, the fullest first',
  access: 'anyone',
  input: searchFiltersSchema,
  output: countedLinksSchema,
});

export const getTextLinks = defineCall({
  service: 'seo',
  method: 'GET',
  path: '/v1/text-links/listing',
  summary: 'Related result pages that have listings',
  access: 'anyone',
  input: z.pick(searchFiltersSchema, {
    q: true,
    category_id: true,
    city_id: true,
    district_id: true,
    brand_id: true,
  }),
  output: countedLinksSchema,
  cache: { seconds: 300 },
});
