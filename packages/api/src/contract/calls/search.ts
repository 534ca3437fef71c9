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
