import {
  agentInviteFormSchema,
  idSchema,
  listOf,
  pagingShape,
  receivedInviteSchema,
  sentInviteSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const inviteMember = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/agents/{id}/invites',
  summary:
    'Invite a phone; `id` is the caller’s own. The answer tells nothing of its holder; rate-limited',
  access: 'agent',
  input: z.extend(agentInviteFormSchema, { id: idSchema }),
  output: sentInviteSchema,
});

export const getSentInvites = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/self-invites',
  summary: 'Invites that the agent sent, newest first',
  access: 'agent',
  input: z.object(pagingShape()),
  output: listOf(sentInviteSchema),
});

export const cancelInvite = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/agents/self-invites/{id}',
  summary: 'Take back an invite that has no answer yet',
  access: 'agent',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const getReceivedInvites = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/invites',
  summary: 'Invites that wait for the caller’s answer, newest first',
  access: 'user',
  input: z.object({}),
  output: listOf(receivedInviteSchema),
});

export const getInvite = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/invites/{id}',
  summary: 'One received invite, in any status',
  access: 'user',
  owns: { field: 'id', kind: 'invite' },
  input: z.object({ id: idSchema }),
  output: receivedInviteSchema,
});

export const acceptInvite = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/invites/{id}/accept',
  summary: 'Become a sub-account of the agent who invited',
  access: 'user',
  owns: { field: 'id', kind: 'invite' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const rejectInvite = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/invites/{id}/reject',
  summary: 'Reject an invite',
  access: 'user',
  owns: { field: 'id', kind: 'invite' },
  input: z.object({ id: idSchema }),
  output: z.object({}),
});
