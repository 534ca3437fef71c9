import * as z from 'zod/mini';

/** An agent's public card. */
export const agentBriefSchema = z.object({
  user_id: z.int(),
  name: z.string(),
  description: z.string(),
  member_count: z.int(),
  since: z.string(),
});
export type AgentBrief = z.infer<typeof agentBriefSchema>;
