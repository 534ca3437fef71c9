import { choiceSchema, listingReportSchema, listOf } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getReportReasons = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/feedbacks',
  summary: 'The reasons to report a listing',
  access: 'anyone',
  input: z.object({}),
  output: listOf(choiceSchema),
  cache: {},
});

export const reportListing = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/{id}/feedback',
  summary: 'Report a listing to staff; a repeat replaces the earlier report; rate-limited',
  access: 'anyone',
  input: listingReportSchema,
  output: z.object({}),
});
