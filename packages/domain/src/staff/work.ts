import * as z from 'zod/mini';

/** How much waits for staff in each queue. Transfers are counted for administrators only. */
export const waitingWorkSchema = z.object({
  reviews: z.int(),
  reports: z.int(),
  streets: z.int(),
  feedback: z.int(),
  businesses: z.int(),
  agents: z.optional(z.int()),
  transfers: z.optional(z.int()),
});
export type WaitingWork = z.infer<typeof waitingWorkSchema>;
