import {
  idSchema,
  listingSummarySchema,
  postingConfigSchema,
  postingInputSchema,
  postingStartSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPostingStart = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/postings/start',
  summary:
    'Categories and free quota; given a token, also what that user has used and their contact',
  access: 'anyone',
  input: z.object({}),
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
  output: listingSummarySchema,
});
