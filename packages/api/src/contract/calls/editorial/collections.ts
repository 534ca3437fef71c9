import {
  collectionFormSchema,
  collectionRowSchema,
  editedCollectionSchema,
  listingBriefSchema,
  listOf,
  pagingShape,
  textSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../../call';
import { namedThing, oneThing, revisedShape } from './shapes';

export const getEditedCollections = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/collections',
  summary: 'All collections',
  access: 'staff',
  input: z.object(pagingShape()),
  output: listOf(collectionRowSchema),
});

export const getEditedCollection = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/collections/{id}',
  summary: 'A collection as its editor needs it',
  access: 'staff',
  input: oneThing,
  output: editedCollectionSchema,
});

export const createCollection = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/collections',
  summary: 'Create a collection',
  access: 'staff',
  action: 'Tạo bộ sưu tập',
  input: collectionFormSchema,
  output: oneThing,
});

export const updateCollection = defineCall({
  service: 'cms',
  method: 'PUT',
  path: '/v1/admin/collections/{id}',
  summary: 'Change a collection, unless somebody else has meanwhile',
  access: 'staff',
  action: 'Sửa bộ sưu tập',
  input: z.extend(collectionFormSchema, revisedShape),
  output: oneThing,
});

export const deleteCollection = defineCall({
  service: 'cms',
  method: 'DELETE',
  path: '/v1/admin/collections/{id}',
  summary: 'Delete a collection; its listings stay',
  access: 'staff',
  action: 'Xóa bộ sưu tập',
  input: oneThing,
  output: namedThing,
});

export const getCollectionCandidates = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/collections/candidates',
  summary: 'Live listings by keywords, addresses or an id',
  access: 'staff',
  input: z.object({ q: textSchema({ label: 'Từ khóa', min: 1, max: 2000 }) }),
  output: listOf(listingBriefSchema),
});
