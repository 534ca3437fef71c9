import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

export const feedbacks = pgTable(
  'feedbacks',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    topic_id: integer().notNull(),
    body: text().notNull(),
    created_at: instant().notNull(),
    /** Null while it waits for staff. */
    handled_at: instant(),
    handled_by: integer().references(() => users.id),
  },
  (table) => [index().on(table.user_id), index().on(table.handled_at, table.id)],
);
