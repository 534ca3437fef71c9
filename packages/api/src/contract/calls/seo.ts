import { idSchema, searchFiltersSchema, seoPageSchema, seoSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getResultsSeo = defineCall({
  service: 'seo',
  method: 'GET',
  path: '/v1/seo/listing',
  summary: 'The title, description and canonical address of a result page',
  access: 'anyone',
  input: z.extend(searchFiltersSchema, { page: z._default(idSchema, 1) }),
  output: seoSchema,
});

export const getPageSeo = defineCall({
  service: 'seo',
  method: 'GET',
  path: '/v1/seo/{page}',
  summary: 'The title, description and canonical address of a fixed page',
  access: 'anyone',
  input: z.object({ page: seoPageSchema }),
  output: seoSchema,
  cache: {},
});
