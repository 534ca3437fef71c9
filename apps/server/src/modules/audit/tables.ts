import { bigint, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

/** A trigger refuses to change or remove a row. */
export const auditLog = pgTable(
  'audit_log',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    created_at: instant().notNull(),
    /** Null for the command line. */
    actor_id: integer().references(() => users.id),
    /** The call's `action`. */
    action: text().notNull(),
    /** The part of the call's path after `/admin/`, such as `users`. */
    target_kind: text().notNull(),
    target_id: text(),
    /** Its title at the time. A person's name is never kept here. */
    target_name: text(),
    /** Pairs of a field and its value, in the call's order and without secrets. */
    input: jsonb().$type<[string, unknown][]>().notNull(),
  },
  (table) => [
    index().on(table.created_at, table.id),
    index().on(table.actor_id, table.created_at),
    index().on(table.action, table.created_at),
    index().on(table.target_kind, table.target_id),
  ],
);

export type AuditRow = typeof auditLog.$inferSelect;
