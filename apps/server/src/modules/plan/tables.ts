import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { invoices } from '../invoice/tables';

/** Staff's own plans, and their changes to the default ones, which have the ids below 100. */
export const plans = pgTable('plans', {
  id: integer().primaryKey().generatedByDefaultAsIdentity({ startWith: 100 }),
  name: text().notNull(),
  description: text().notNull(),
  price: money().notNull(),
  extra_listings: integer().notNull(),
  push_ups: integer().notNull(),
  vip_days: integer().notNull(),
  is_recommended: boolean().notNull(),
  is_on_sale: boolean().notNull(),
});

export const memberships = pgTable(
  'memberships',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    plan_id: integer().notNull(),
    name: text().notNull(),
    invoice_id: integer()
      .notNull()
      .references(() => invoices.id),
    starts_at: instant().notNull(),
    ends_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id, table.ends_at), index().on(table.invoice_id)],
);
