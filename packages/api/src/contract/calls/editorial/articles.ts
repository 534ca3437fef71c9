import {
  articleFormSchema,
  articleRowSchema,
  editedArticleSchema,
  listOf,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../../call';
import { namedThing, oneThing, revisedShape } from './shapes';

export const getEditedArticles = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/news',
  summary: 'All articles, drafts included',
  access: 'staff',
  input: z.object(pagingShape()),
  output: listOf(articleRowSchema),
});

export const getEditedArticle = defineCall({
  service: 'cms',
  method: 'GET',
  path: '/v1/admin/news/{id}',
  summary: 'An article as its editor needs it',
  access: 'staff',
  input: oneThing,
  output: editedArticleSchema,
});

export const createArticle = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/news',
  summary: 'Create an article',
  access: 'staff',
  action: 'Tạo bài viết',
  input: articleFormSchema,
  output: oneThing,
});

export const updateArticle = defineCall({
  service: 'cms',
  method: 'PUT',
  path: '/v1/admin/news/{id}',
  summary: 'Change an article, unless somebody else has meanwhile',
  access: 'staff',
  action: 'Sửa bài viết',
  input: z.extend(articleFormSchema, revisedShape),
  output: oneThing,
});

export const unpublishArticle = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/news/{id}/unpublish',
  summary: 'Make an article a draft again',
  access: 'staff',
  action: 'Gỡ bài viết',
  input: oneThing,
  output: namedThing,
});
