import {
  alertFrequencySchema,
  idSchema,
  listOf,
  savedSearchSchema,
  searchFiltersSchema,
  searchNameSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const saveSearch = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/saved-searches',
  summary: 'Save a search; saving it again answers the first one, unchanged',
  access: 'user',
  input: z.object({
    filters: searchFiltersSchema,
    /** Defaults to the title of its result page. */
    name: z.optional(searchNameSchema),
    alert: z._default(alertFrequencySchema, 'daily'),
  }),
  output: z.extend(savedSearchSchema, { already_saved: z.boolean() }),
});

export const getSavedSearches = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/saved-searches',
  summary: 'Own saved searches with their counts of new matches, the last saved first',
  access: 'user',
  input: z.object({}),
  output: listOf(savedSearchSchema),
});

export const updateSavedSearch = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/saved-searches/{id}',
  summary: 'Rename a saved search, or set how often it alerts',
  access: 'user',
  owns: { field: 'id', kind: 'savedSearch' },
  input: z.object({
    id: idSchema,
    name: z.optional(searchNameSchema),
    alert: z.optional(alertFrequencySchema),
  }),
  output: savedSearchSchema,
});

export const openSavedSearch = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/saved-searches/{id}/open',
  summary: 'Reset the count of new matches, and answer the address of the results',
  access: 'user',
  owns: { field: 'id', kind: 'savedSearch' },
  input: z.object({ id: idSchema }),
  output: z.object({ url: z.string() }),
});

export const deleteSavedSearch = defineCall({
  service: 'listing',
  method: 'DELETE',
  path: '/v1/saved-searches/{id}',
  summary: 'Delete a saved search',
  access: 'user',
  owns: { field: 'id', kind: 'savedSearch' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});
