import type {
  DepositStatus,
  PaymentGateway,
  PaymentProvider,
  ReceiptProblem,
  ReceiptStatus,
} from '@chophien/domain';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';

/** A paid one stands for exactly one real payment and one transfer in the ledger. */
export const deposits = pgTable(
  'deposits',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    /** Null for money that came unasked, such as a second payment. */
    request_id: uuid(),
    code: text().notNull().unique(),
    amount: money().notNull(),
    status: text().$type<DepositStatus>().notNull(),
    provider: text().$type<PaymentProvider>(),
    /** The order that the payer was last sent to. Only its failure fails the top-up. */
    order_id: integer(),
    invoice_id: integer(),
    /** Its invoice is to be paid once the money is in, and that has not been tried yet. */
    pays_invoice: boolean().notNull().default(false),
    return_path: text(),
    transfer_id: bigint({ mode: 'number' }).unique(),
    created_at: instant().notNull(),
    expires_at: instant().notNull(),
    paid_at: instant(),
  },
  (table) => [
    unique().on(table.user_id, table.request_id),
    index().on(table.user_id, table.id),
    index().on(table.expires_at).where(sql`status = 'pending'`),
    index('deposits_unfinished_index').on(table.id).where(sql`pays_invoice and status = 'paid'`),
    check('deposits_paid_has_transfer', sql`(status = 'paid') = (transfer_id is not null)`),
  ],
);
export type DepositRow = typeof deposits.$inferSelect;

/** One attempt to pay a top-up at a gateway. */
export const paymentOrders = pgTable(
  'payment_orders',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    deposit_id: integer()
      .notNull()
      .references(() => deposits.id),
    provider: text().$type<PaymentGateway>().notNull(),
    /** Our name for it at the gateway. */
    reference: text().notNull(),
    amount: money().notNull(),
    pay_url: text(),
    created_at: instant().notNull(),
    expires_at: instant().notNull(),
    /** When the gateway was last asked. */
    checked_at: instant(),
    /** When the job asks next. Null once the order is closed. */
    check_at: instant(),
  },
  (table) => [
    unique().on(table.provider, table.reference),
    index().on(table.deposit_id),
    index().on(table.check_at).where(sql`check_at is not null`),
  ],
);
export type OrderRow = typeof paymentOrders.$inferSelect;

/** One real payment, however many sources reported it. */
export const receipts = pgTable(
  'receipts',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    provider: text().$type<PaymentProvider>().notNull(),
    status: text().$type<ReceiptStatus>().notNull(),
    problem: text().$type<ReceiptProblem>(),
    amount: money().notNull(),
    content: text().notNull(),
    reference: text(),
    /** The top-up that it names. */
    deposit_id: integer().references(() => deposits.id),
    /** Who was credited, or else whose top-up it names. */
    user_id: integer().references(() => users.id),
    decided_by: integer().references(() => users.id),
    note: text(),
    received_at: instant().notNull(),
  },
  (table) => [
    index().on(table.status, table.id),
    index().on(table.deposit_id),
    index().on(table.reference),
    index().on(table.amount, table.received_at),
    index().on(table.user_id),
  ],
);
export type ReceiptRow = typeof receipts.$inferSelect;

export type ReportSource = PaymentGateway | 'sepay' | 'staff';

/** Which source has told of which payment, under what name. */
export const receiptReports = pgTable(
  'receipt_reports',
  {
    source: text().$type<ReportSource>().notNull(),
    key: text().notNull(),
    receipt_id: integer()
      .notNull()
      .references(() => receipts.id),
  },
  (table) => [
    primaryKey({ columns: [table.source, table.key] }),
    unique().on(table.receipt_id, table.source),
  ],
);

/** The simulators' own books, so that a restart of the demo forgets no order. */
export const simulatedPayments = pgTable(
  'simulated_payments',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    provider: text().$type<PaymentProvider>().notNull(),
    reference: text().notNull(),
    amount: money().notNull(),
    status: text().$type<'pending' | 'paid' | 'failed' | 'cancelled'>().notNull(),
    /** What the merchant sent, as far as later messages repeat it. */
    fields: jsonb().$type<Partial<Record<string, string>>>().notNull(),
    expires_at: instant().notNull(),
    changed_at: instant().notNull(),
  },
  (table) => [unique().on(table.provider, table.reference)],
);
export type SimulatedPayment = typeof simulatedPayments.$inferSelect;

/** Callbacks that a simulator still owes. */
export const simulatedCallbacks = pgTable('simulated_callbacks', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  sender: text().$type<PaymentGateway | 'sepay'>().notNull(),
  payment_id: integer()
    .notNull()
    .references(() => simulatedPayments.id),
  /** It waits for someone to release it. */
  is_held: boolean().notNull(),
});
