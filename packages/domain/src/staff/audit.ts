import * as z from 'zod/mini';
import { idSchema, textSchema } from '../text/schemas';

/** One thing that staff did, already in words. */
export const auditEntrySchema = z.object({
  id: z.int(),
  created_at: z.string(),
  /** Null for the command line. */
  actor: z.nullable(z.object({ id: z.int(), name: z.string() })),
  action: z.string(),
  target: z.nullable(z.object({ label: z.string(), url: z.nullable(z.string()) })),
  details: z.array(z.object({ label: z.string(), value: z.string() })),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

const daySchema = z.iso
  .date('Ngày không đúng.')
  .check(z.refine((day) => day >= '1970', 'Ngày không đúng.'));

export const auditFiltersSchema = z.partial(
  z.object({
    actor_id: idSchema,
    action: textSchema({ label: 'Thao tác', min: 1, max: 100 }),
    /** Days in Vietnam, both included. */
    from: daySchema,
    to: daySchema,
  }),
);
export type AuditFilters = z.infer<typeof auditFiltersSchema>;

/** What the log can be filtered by. */
export const auditChoicesSchema = z.object({
  actors: z.array(z.object({ id: z.int(), name: z.string() })),
  actions: z.array(z.string()),
});
export type AuditChoices = z.infer<typeof auditChoicesSchema>;
