import { type Invoice, invoiceNumber } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { invoiceStatusOf } from './status';
import { readInvoice } from './store';
import {
  type InvoiceRow,
  invoiceLines,
  invoiceRefunds,
  type LineRow,
  type RefundRow,
} from './tables';

const isoOf = (time: Date | null) => time?.toISOString() ?? null;

function toLine({ id, invoice_id, plan_contents, paid_main, ...line }: LineRow) {
  return { ...line, starts_at: isoOf(line.starts_at), ends_at: isoOf(line.ends_at) };
}

function toRefund({ id, reason, amount, to_main, created_at }: RefundRow) {
  const to_promotional = amount - to_main;
  return { id, reason, amount, to_main, to_promotional, created_at: created_at.toISOString() };
}

export async function presentInvoices(
  { db, now }: Context,
  rows: InvoiceRow[],
): Promise<Invoice[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const lines = await db()
    .select()
    .from(invoiceLines)
    .where(inArray(invoiceLines.invoice_id, ids))
    .orderBy(invoiceLines.id);
  const refunds = await db()
    .select()
    .from(invoiceRefunds)
    .where(inArray(invoiceRefunds.invoice_id, ids))
    .orderBy(invoiceRefunds.id);
  const buyers = await db()
    .select({ id: users.id, name: users.full_name, phone: users.phone })
    .from(users)
    .where(inArray(users.id, [...new Set(rows.map(({ user_id }) => user_id))]));

  return rows.map((row) => ({
    id: row.id,
    number: invoiceNumber(row.id),
    status: invoiceStatusOf(row, now()),
    buyer: found(buyers.find(({ id }) => id === row.user_id)),
    classified_id: row.listing_id,
    classified_title: row.listing_title,
    lines: lines.filter(({ invoice_id }) => invoice_id === row.id).map(toLine),
    amount: row.amount,
    rank_percent: row.rank_percent,
    rank_discount: row.rank_discount,
    coupon_code: row.coupon_code,
    coupon_discount: row.coupon_discount,
    total: row.total,
    vat: row.vat,
    paid_main: row.paid_main,
    paid_promotional: row.paid_promotional,
    points: row.points,
    refunded: row.refunded,
    refunds: refunds.filter(({ invoice_id }) => invoice_id === row.id).map(toRefund),
    created_at: row.created_at.toISOString(),
    due_at: row.due_at.toISOString(),
    paid_at: isoOf(row.paid_at),
  }));
}

export async function loadInvoice(context: Context, id: number): Promise<Invoice> {
  const [invoice] = await presentInvoices(context, [await readInvoice(context, id)]);
  return found(invoice);
}
