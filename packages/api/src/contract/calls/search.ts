import {
  idSchema,
  listingSummarySchema,
  listOf,
  PAGING,
  pagingShape,
  searchFiltersSchema,
  understoodSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const searchListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/listing',
  summary: 'Search and browse live listings',
  access: 'anyone',
  input: z.extend(searchFiltersSchema, pagingShape()),
  output: z.extend(listOf(listingSummarySchema), {
    total_is_exact: z.boolean(),
    understood: z.optional(understoodSchema),
  }),
});

export const getLatestListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/latest',
  summary: 'The newest listings, of one category or of all',
  access: 'anyone',
  input: z.object({ category_id: z.optional(idSchema), ...pagingShape(PAGING.latestLimit) }),
  output: listOf(listingSummarySchema),
});

export const getSpecialListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/special',
  summary: 'The Nổi bật listings of a search, the latest first, or with `reverse` the oldest',
  access: 'anyone',
  input: z.extend(searchFiltersSchema, { ...pagingShape(), reverse: z.optional(z.boolean()) }),
  output: listOf(listingSummarySchema),
});

export const getSuggestions = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/suggests',
  summary: 'Searches that complete what is being typed, each of which finds something',
  access: 'anyone',
  input: z.pick(searchFiltersSchema, { q: true, category_id: true }),
  output: listOf(
    z.object({ label: z.string(), filters: searchFiltersSchema, scope: z.optional(z.string()) }),
  ),
});
