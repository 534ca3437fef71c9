import {
  listOf,
  newApplicationSchema,
  ownApplicationSchema,
  ownSeekerProfileSchema,
  PAGING,
  pagingShape,
  seekerProfileInputSchema,
  seekerWishesSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getSeekerProfile = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/jobseekers/self',
  summary: 'Own job-seeker profile; `profile` is null without one',
  access: 'user',
  input: z.object({}),
  output: z.object({ profile: z.nullable(ownSeekerProfileSchema) }),
});

export const saveSeekerProfile = defineCall({
  service: 'job',
  method: 'PUT',
  path: '/v1/jobseekers/self',
  summary: 'Create or replace it; without `is_findable` that stays as it was, off at first',
  access: 'user',
  input: z.extend(seekerProfileInputSchema, { is_findable: z.optional(z.boolean()) }),
  output: ownSeekerProfileSchema,
});

export const setSeekerFindable = defineCall({
  service: 'job',
  method: 'PUT',
  path: '/v1/jobseekers/self/findable',
  summary: 'Choose whether recruiters may find it',
  access: 'user',
  input: z.object({ is_findable: z.boolean() }),
  output: ownSeekerProfileSchema,
});

export const deleteSeekerProfile = defineCall({
  service: 'job',
  method: 'DELETE',
  path: '/v1/jobseekers/self',
  summary: 'Delete it; applications keep what was sent',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});

export const suggestSeekerDescriptions = defineCall({
  service: 'job',
  method: 'POST',
  path: '/v1/jobseekers/self-description',
  summary: 'Suggest descriptions for it; `source` says whether a model wrote them',
  access: 'user',
  input: seekerWishesSchema,
  output: z.object({ items: z.array(z.string()), source: z.enum(['ai', 'template']) }),
});

export const applyToJob = defineCall({
  service: 'job',
  method: 'POST',
  path: '/v1/candidates/apply',
  summary: 'Apply to a live job, once, with the saved or a fresh profile; rate-limited',
  access: 'user',
  input: newApplicationSchema,
  output: ownApplicationSchema,
});

export const getMyApplications = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/jobseekers/self/applications',
  summary: 'The applications that the caller sent, newest first',
  access: 'user',
  input: z.object(pagingShape(PAGING.candidateLimit)),
  output: listOf(ownApplicationSchema),
});
