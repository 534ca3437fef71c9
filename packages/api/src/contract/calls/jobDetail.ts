import { applicationStandingSchema, employerSchema, idSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getJobEmployer = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/jobs/{id}/employer',
  summary: 'The approved business behind a job; null without one, and for an anonymous job',
  access: 'anyone',
  input: z.object({ id: idSchema }),
  output: z.object({ employer: z.nullable(employerSchema) }),
});

export const checkOwnJob = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/jobs/{id}/is-own',
  summary: 'Whether the caller or a colleague posted a job, which an anonymous one does not show',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: z.object({ is_own: z.boolean() }),
});

export const checkRecruiterRead = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidates/check-recruiter-read',
  summary: 'Whether the caller applied to a job, and whether the recruiter has read it',
  access: 'user',
  input: z.object({ classified_id: idSchema }),
  output: applicationStandingSchema,
});
