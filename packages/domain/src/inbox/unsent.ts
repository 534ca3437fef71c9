import * as z from 'zod/mini';

/** What a browser keeps waiting at most, so that its storage cannot fill up. */
export const MAX_UNSENT_MESSAGES = 50;

/** A message that the server has not taken yet. */
export const unsentMessageSchema = z.object({
  client_id: z.string(),
  conversation_id: z.int(),
  text: z.string(),
  /** Why the server refused it. It then waits for its writer. */
  refusal: z.nullable(z.string()),
});
export type UnsentMessage = z.infer<typeof unsentMessageSchema>;
