import {
  filterKeySchema,
  filterValuesSchema,
  jobConfigSchema,
  jobSummarySchema,
  listOf,
  pagingShape,
  searchFiltersSchema,
  understoodSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

// Apart, so that a listing's page does not load the rest.
export * from './jobDetail';

export const getJobConfig = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/common/config',
  summary: 'Job types, contract types, salary bands, and levels of experience and education',
  access: 'anyone',
  input: z.object({}),
  output: jobConfigSchema,
  cache: { versioned: true, sw: 'day' },
});

export const getJobFilterValues = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/jobfilters/values',
  summary: 'The choices of the job filters, salary bands included, counted for a search of jobs',
  access: 'anyone',
  input: z.extend(z.omit(searchFiltersSchema, { category_id: true }), {
    keys: z.optional(z.array(filterKeySchema)),
  }),
  output: filterValuesSchema,
  cache: { sw: 'month', seconds: 0 },
});

export const findJobs = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/jobs',
  summary: 'Search live jobs, each with its employer; the first page also has the top jobs',
  access: 'anyone',
  input: z.extend(z.omit(searchFiltersSchema, { category_id: true }), pagingShape()),
  output: z.extend(listOf(jobSummarySchema), {
    total_is_exact: z.boolean(),
    understood: z.optional(understoodSchema),
    top: z.array(jobSummarySchema),
  }),
});
