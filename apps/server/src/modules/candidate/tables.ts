import { index, integer, pgTable, unique } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { invoices } from '../invoice/tables';

export const candidatePurchases = pgTable(
  'candidate_purchases',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    buyer_id: integer()
      .notNull()
      .references(() => users.id),
    /** Null once that account is deleted. */
    seeker_id: integer().references(() => users.id),
    invoice_id: integer()
      .notNull()
      .unique()
      .references(() => invoices.id),
    bought_at: instant().notNull(),
  },
  (table) => [unique().on(table.buyer_id, table.seeker_id), index().on(table.seeker_id)],
);
