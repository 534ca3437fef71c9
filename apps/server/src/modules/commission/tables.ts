import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { invoices } from '../invoice/tables';

const user = () =>
  integer()
    .notNull()
    .references(() => users.id);

/** The invoices that a user paid as an agent's member. The row outlives the link. */
export const memberInvoices = pgTable(
  'member_invoices',
  {
    invoice_id: integer()
      .primaryKey()
      .references(() => invoices.id),
    agent_id: user(),
    user_id: user(),
    paid_at: instant().notNull(),
  },
  (table) => [index().on(table.agent_id, table.paid_at), index().on(table.user_id, table.paid_at)],
);

/** Every change of an agent's commission, in order. */
export const commissions = pgTable(
  'commissions',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    agent_id: user(),
    /** Null when the row only collects a debt. */
    invoice_id: integer().references(() => memberInvoices.invoice_id),
    /** Earned or, when negative, taken back. */
    amount: money().notNull(),
    /** What the promotional balance gained or lost. The rest of `amount` changed the debt. */
    moved: money().notNull(),
    debt_after: money().notNull(),
    transfer_id: integer().unique(),
    created_at: instant().notNull(),
  },
  (table) => [
    index().on(table.agent_id, table.id),
    index().on(table.invoice_id),
    check('commissions_debt_not_negative', sql`debt_after >= 0`),
  ],
);
