import {
  applicationChoicesSchema,
  applicationStatusSchema,
  applicationsFilterSchema,
  candidatePurchaseSchema,
  candidateSchema,
  candidateSearchSchema,
  idSchema,
  listOf,
  PAGING,
  pagingShape,
  receivedApplicationSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getReceivedApplications = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidates/recruiter-apply',
  summary: "Applications to own and colleagues' jobs, newest first",
  access: 'user',
  input: z.extend(applicationsFilterSchema, pagingShape(PAGING.candidateLimit)),
  output: listOf(receivedApplicationSchema),
});

export const getApplicationChoices = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidates/recruiter-apply/filter',
  summary: 'The jobs, recruiters and statuses that have applications, with counts',
  access: 'user',
  input: z.pick(applicationsFilterSchema, { classified_id: true, recruiter_id: true }),
  output: applicationChoicesSchema,
});

export const getUnreadApplications = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidates/recruiter-unread',
  summary: 'How many applications nobody has opened',
  access: 'user',
  input: z.object({}),
  output: z.object({ total: z.int() }),
});

export const getReceivedApplication = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidates/{id}',
  summary: "One application, with the applicant's contact",
  access: 'user',
  owns: { field: 'id', kind: 'application' },
  input: z.object({ id: idSchema }),
  output: receivedApplicationSchema,
});

export const markApplicationRead = defineCall({
  service: 'job',
  method: 'PUT',
  path: '/v1/candidates/{id}/read',
  summary: 'Mark an application read, which its sender sees',
  access: 'user',
  owns: { field: 'id', kind: 'application' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const setApplicationStatus = defineCall({
  service: 'job',
  method: 'PUT',
  path: '/v1/candidates/{id}/status',
  summary: 'Move an application along, and tell its sender',
  access: 'user',
  owns: { field: 'id', kind: 'application' },
  input: z.object({ id: idSchema, status: applicationStatusSchema }),
  output: receivedApplicationSchema,
});

export const searchCandidates = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidate-profiles',
  summary: 'Findable profiles, the latest changed first; masked until bought',
  access: 'user',
  input: z.extend(candidateSearchSchema, pagingShape(PAGING.candidateLimit)),
  output: listOf(candidateSchema),
});

export const getCandidate = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidate-profiles/{id}',
  summary: 'One findable profile; masked until bought',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: candidateSchema,
});

export const getCandidatePurchases = defineCall({
  service: 'job',
  method: 'GET',
  path: '/v1/candidate-profiles/bought',
  summary: 'The candidates that the caller and colleagues bought, newest first',
  access: 'user',
  input: z.object(pagingShape(PAGING.candidateLimit)),
  output: listOf(candidatePurchaseSchema),
});
