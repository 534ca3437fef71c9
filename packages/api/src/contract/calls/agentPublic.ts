import {
  agentBriefSchema,
  idSchema,
  listingSummarySchema,
  listOf,
  pagingShape,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getAgentBrief = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/agents/agent-brief',
  summary: 'An agent’s public card',
  access: 'anyone',
  input: z.object({ user_id: idSchema }),
  output: agentBriefSchema,
});

export const getAgentListings = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/agents/agent-listing',
  summary: 'An agent’s live listings of one root category or of all; never anonymous ones',
  access: 'anyone',
  input: z.object({ user_id: idSchema, category_id: z.optional(idSchema), ...pagingShape() }),
  output: listOf(listingSummarySchema),
});
