import {
  editableListingSchema,
  idSchema,
  listingEditSchema,
  PHOTO,
  placeSiteSchema,
  postedListingSchema,
  postingConfigSchema,
  postingInputSchema,
  postingStartSchema,
  streetNameSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPostingStart = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/postings/start',
  summary:
    'Categories and free quota; given a token, also the use and contact of that user or their member',
  access: 'anyone',
  input: z.object({ user_id: z.optional(idSchema) }),
  output: postingStartSchema,
});

export const getPostingConfig = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/postings/config/{id}',
  summary: 'The posting form of a category that takes listings',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: postingConfigSchema,
  cache: { versioned: true },
});

export const createListing = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds',
  summary: 'Post a listing',
  access: 'user',
  input: postingInputSchema,
  output: postedListingSchema,
});

export const findGonePhotos = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/postings/gone-photos',
  summary: 'Those of a draft’s photos that have been cleaned up',
  access: 'user',
  input: z.object({
    photo_ids: z
      .array(z.string().check(z.regex(/^[\w-]{1,64}$/)))
      .check(z.maxLength(PHOTO.maxPerListing)),
  }),
  output: z.object({ photo_ids: z.array(z.string()) }),
});

export const getListingToEdit = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/edit',
  summary: 'A listing as the wizard edits it',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: editableListingSchema,
});

export const updateListing = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/classifieds/{id}',
  summary: 'Save an edit, unless another was saved after the given version',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: listingEditSchema,
  output: postedListingSchema,
});

// Not beside the other calls on places, which public pages load.
export const proposeStreet = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/streets/add',
  summary: 'Propose a missing street, which its proposer may use at once; rate-limited',
  access: 'user',
  input: z.object({ district_id: idSchema, name: streetNameSchema }),
  output: placeSiteSchema,
});
