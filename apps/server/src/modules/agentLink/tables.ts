import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';

export const agentMembers = pgTable(
  'agent_members',
  {
    /** The key, so nobody has two parents. */
    user_id: integer()
      .primaryKey()
      .references(() => users.id),
    agent_id: integer()
      .notNull()
      .references(() => users.id),
    label: text().notNull().default(''),
    /** For a calendar month. Null is no limit. */
    spending_limit: money(),
    joined_at: instant().notNull(),
  },
  (table) => [index().on(table.agent_id), check('agent_members_differ', sql`user_id <> agent_id`)],
);
