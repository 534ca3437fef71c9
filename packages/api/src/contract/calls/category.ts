import {
  categorySchema,
  choiceSchema,
  idSchema,
  listOf,
  rootCategorySchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getCategoryTree = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/categories/config',
  summary: 'The category tree',
  access: 'anyone',
  input: z.object({}),
  output: listOf(rootCategorySchema),
  cache: { versioned: true },
});

export const getChildCategories = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/categories/{id}/by-parent',
  summary: 'The children of a category',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: listOf(categorySchema),
  cache: {},
});

export const getBrands = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/brands/{id}/by-parent',
  summary: 'The brands of a category, or the models of a brand',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: listOf(choiceSchema),
  cache: { sw: 'month' },
});
