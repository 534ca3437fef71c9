import {
  agentMemberSchema,
  compactMemberSchema,
  idSchema,
  listOf,
  memberSettingsSchema,
  parentAgentSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getMembers = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/self-childs',
  summary: 'All sub-accounts, the earliest to join first',
  access: 'agent',
  input: z.object({}),
  output: listOf(agentMemberSchema),
});

export const getCompactMembers = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/self-compact-childs',
  summary: 'The sub-accounts that the agent can act for, as picker choices',
  access: 'agent',
  input: z.object({}),
  output: listOf(compactMemberSchema),
});

export const updateMember = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/agents/self-childs',
  summary: 'Set a sub-account’s label and monthly spending limit',
  access: 'agent',
  input: z.extend(memberSettingsSchema, { user_id: idSchema }),
  output: z.object({}),
});

export const removeMember = defineCall({
  service: 'identity',
  method: 'DELETE',
  path: '/v1/agents/{id}',
  summary: 'Remove the sub-account with this user id',
  access: 'agent',
  input: z.object({ id: idSchema }),
  output: z.object({}),
});

export const getParentAgent = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/parent-self',
  summary: 'Own parent agent',
  access: 'user',
  input: z.object({}),
  output: z.object({ parent: z.nullable(parentAgentSchema) }),
});

export const unlinkFromAgent = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/agents/unlink',
  summary: 'Leave the parent agent',
  access: 'user',
  input: z.object({}),
  output: z.object({}),
});
