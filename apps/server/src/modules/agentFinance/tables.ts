import { index, integer, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';

/** What each member got in one of an agent's transfers. */
export const memberTransfers = pgTable(
  'member_transfers',
  {
    agent_id: integer()
      .notNull()
      .references(() => users.id),
    request_id: uuid().notNull(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    amount: money().notNull(),
    transfer_id: integer().notNull(),
    created_at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.agent_id, table.request_id, table.user_id] }),
    index().on(table.agent_id, table.created_at),
  ],
);
