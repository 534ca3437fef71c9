import type { InvoiceStatus } from '@chophien/domain';
import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import { type InvoiceRow, invoices } from './tables';

/** An open invoice holds nothing, so it lapses by the clock alone. */
export function invoiceStatusOf({ status, due_at }: InvoiceRow, now: number): InvoiceStatus {
  return status === 'open' && due_at.getTime() <= now ? 'expired' : status;
}

export function hasStatus(status: InvoiceStatus, now: number): SQL | undefined {
  if (status !== 'open' && status !== 'expired') return eq(invoices.status, status);
  const compare = status === 'open' ? gt : lte;
  return and(eq(invoices.status, 'open'), compare(invoices.due_at, new Date(now)));
}
