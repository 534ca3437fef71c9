import {
  GUEST_FAVORITES_LIMIT,
  idSchema,
  listingSummarySchema,
  listOf,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const savedIdsSchema = z.object({
  ids: z.array(idSchema).check(z.maxLength(GUEST_FAVORITES_LIMIT)),
});

export const addFavorite = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/favorites',
  summary: 'Add a favorite; adding it again changes nothing',
  access: 'user',
  input: z.object({ classified_id: idSchema }),
  output: z.object({}),
});

export const mergeFavorites = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/favorites/merge',
  summary: 'Add what a guest saved, passing over listings that are gone',
  access: 'user',
  input: savedIdsSchema,
  output: z.object({}),
});

export const removeFavorite = defineCall({
  service: 'listing',
  method: 'DELETE',
  path: '/v1/favorites/{id}',
  summary: 'Remove a favorite, by the listing’s id',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const getFavoriteIds = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/favorites/all',
  summary: 'The ids of all own favorites, oldest first',
  access: 'user',
  input: z.object({}),
  output: listOf(z.int()),
});

export const getFavorites = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/favorites',
  summary: 'Own favorite listings, the last saved first',
  access: 'user',
  input: z.object(pagingShape()),
  output: listOf(listingSummarySchema),
});

export const getListingsByIds = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/favorites/ids',
  summary: 'The listings of a guest’s saved ids that still have a page, in the order given',
  access: 'anyone',
  input: z.extend(savedIdsSchema, pagingShape()),
  output: listOf(listingSummarySchema),
});
