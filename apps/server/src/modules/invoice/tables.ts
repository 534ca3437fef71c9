import type { InvoiceStatus, PlanContents, ServiceUnit } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import {
  bigint,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

const figures = () => ({
  amount: money().notNull(),
  rank_discount: money().notNull(),
  coupon_discount: money().notNull(),
  total: money().notNull(),
  vat: money().notNull(),
});

export const invoices = pgTable(
  'invoices',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    request_id: uuid().notNull(),
    /** What was asked for, to tell a repeat from another purchase under the same key. */
    request: text().notNull(),
    /** An open one has lapsed once `due_at` is past. */
    status: text().$type<Exclude<InvoiceStatus, 'expired'>>().notNull(),
    listing_id: integer().references(() => listings.id, { onDelete: 'set null' }),
    listing_title: text(),
    ...figures(),
    rank_percent: integer().notNull(),
    coupon_id: integer(),
    coupon_code: text(),
    paid_main: money().notNull().default(0),
    paid_promotional: money().notNull().default(0),
    points: integer().notNull().default(0),
    refunded: money().notNull().default(0),
    /** Null until paid, and when a coupon left nothing to pay. */
    transfer_id: bigint({ mode: 'number' }).unique(),
    created_at: instant().notNull(),
    due_at: instant().notNull(),
    paid_at: instant(),
  },
  (table) => [
    unique().on(table.user_id, table.request_id),
    index().on(table.user_id, table.created_at),
    index().on(table.created_at),
    index().on(table.listing_id),
    index().on(table.paid_at),
    check('invoices_add_up', sql`total = amount - rank_discount - coupon_discount`),
    check('invoices_refund_what_was_paid', sql`refunded <= paid_main + paid_promotional`),
  ],
);

export const invoiceLines = pgTable(
  'invoice_lines',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    invoice_id: integer()
      .notNull()
      .references(() => invoices.id),
    service_id: integer().notNull(),
    plan_id: integer(),
    /** What the plan held when it was ordered. */
    plan_contents: jsonb().$type<PlanContents>(),
    /** The seeker's profile, whose deletion the line outlives. */
    candidate_id: integer(),
    name: text().notNull(),
    unit: text().$type<ServiceUnit>().notNull(),
    quantity: integer().notNull(),
    unit_price: money().notNull(),
    ...figures(),
    vat_percent: integer().notNull(),
    /** The part of `total` that the main balance paid. */
    paid_main: money().notNull().default(0),
    starts_at: instant(),
    ends_at: instant(),
  },
  (table) => [index().on(table.invoice_id)],
);

export const invoiceRefunds = pgTable(
  'invoice_refunds',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    invoice_id: integer()
      .notNull()
      .references(() => invoices.id),
    reason: text().notNull(),
    amount: money().notNull(),
    vat: money().notNull(),
    /** The part of `amount` that the main balance had paid, whose points were taken back. */
    paid_main: money().notNull(),
    /** The part of `amount` that went to the main balance. The rest went to the promotional one. */
    to_main: money().notNull(),
    transfer_id: bigint({ mode: 'number' }).unique(),
    created_at: instant().notNull(),
  },
  (table) => [index().on(table.invoice_id), index().on(table.created_at)],
);

export type InvoiceRow = typeof invoices.$inferSelect;
export type LineRow = typeof invoiceLines.$inferSelect;
export type RefundRow = typeof invoiceRefunds.$inferSelect;
