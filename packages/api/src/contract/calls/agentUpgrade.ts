import {
  agencyFormSchema,
  agencyReasonSchema,
  agencyRequestSchema,
  agencySchema,
  agencyStatusSchema,
  idSchema,
  listOf,
  momentSchema,
  ownAgencySchema,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getAgentStatus = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/agent-status',
  summary: 'Own request to become an agent, or the agency that it became',
  access: 'user',
  input: z.object({}),
  output: z.object({ agency: z.nullable(agencySchema) }),
});

export const changeUserType = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/change-user-type/{type}',
  summary:
    'With 9, ask to become an agent; with a rank, an agent goes back to the one it has earned',
  access: 'user',
  input: z.object({ type: idSchema, ...z.partial(agencyFormSchema).shape }),
  output: z.object({ agency: z.nullable(agencySchema) }),
});

export const withdrawUpgrade = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/agents/agent-status',
  summary: 'Withdraw a request to become an agent',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});

export const acceptUpgrade = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/agents/{id}/accept-upgrade',
  summary: 'Accept an approved upgrade and its terms; `id` is the caller’s own',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: agencySchema,
});

export const getOwnAgency = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/self',
  summary: 'Own agency',
  access: 'agent',
  input: z.object({}),
  output: ownAgencySchema,
});

export const getAgencyRequests = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/admin/agents',
  summary: 'Agencies of one status; waiting ones oldest first, the others newest first',
  access: 'staff',
  input: z.object({ status: z._default(agencyStatusSchema, 'pending'), ...pagingShape() }),
  output: listOf(agencyRequestSchema),
});

export const decideAgency = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/admin/agents/{id}',
  summary: 'Approve the request made at `requested_at`, or reject it with a reason',
  access: 'staff',
  action: 'Xét yêu cầu làm đại lý',
  input: z.object({
    id: idSchema,
    requested_at: momentSchema,
    approve: z.boolean(),
    reason: z.optional(agencyReasonSchema),
  }),
  output: agencySchema,
});
