import * as z from 'zod/mini';
import { APPLICATION_STATUS } from './status';

/** Where the caller stands with one job. */
export const applicationStandingSchema = z.object({
  applied: z.boolean(),
  is_read: z.boolean(),
  /** Null without an application. */
  status: z.nullable(z.enum(APPLICATION_STATUS)),
});
export type ApplicationStanding = z.infer<typeof applicationStandingSchema>;
