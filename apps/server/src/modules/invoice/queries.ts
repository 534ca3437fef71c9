import {
  type InvoiceFilters,
  type InvoiceTotals,
  MAX_ID,
  momentsOfDay,
  normalizePhone,
} from '@chophien/domain';
import { and, count, desc, eq, gte, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { presentInvoices } from './present';
import { hasStatus } from './status';
import { invoices } from './tables';

export const sumAsNumber = (figure: SQL) => sql`coalesce(sum(${figure}), 0)`.mapWith(Number);

export function matching({ status, from, to }: InvoiceFilters, now: number): SQL | undefined {
  return and(
    status && hasStatus(status, now),
    from ? gte(invoices.created_at, momentsOfDay(from).first) : undefined,
    to ? lte(invoices.created_at, momentsOfDay(to).last) : undefined,
  );
}

/** A buyer's phone, or an invoice's number as people write it: "HD000042", "hđ 42", "#42". */
export function namedBy({ db }: Context, text: string): SQL {
  const phone = normalizePhone(text);
  if (phone) {
    const buyer = db().select({ id: users.id }).from(users).where(eq(users.phone, phone));
    return inArray(invoices.user_id, buyer);
  }
  const id = Number(/^#?(?:h[dđ])?[\s-]*(\d+)$/i.exec(text)?.[1]);
  return id <= MAX_ID ? eq(invoices.id, id) : sql`false`;
}

export async function listInvoices(
  context: Context,
  where: SQL | undefined,
  { limit, offset }: { limit: number; offset: number },
) {
  const rows = await context
    .db()
    .select()
    .from(invoices)
    .where(where)
    .orderBy(desc(invoices.created_at), desc(invoices.id))
    .limit(limit)
    .offset(offset);
  return {
    items: await presentInvoices(context, rows),
    total: await context.db().$count(invoices, where),
  };
}

export async function sumInvoices({ db, now }: Context, where?: SQL): Promise<InvoiceTotals> {
  const { paid_main, paid_promotional, refunded, total } = invoices;
  const [totals] = await db()
    .select({
      total: count(),
      amount: sumAsNumber(sql`${paid_main} + ${paid_promotional} - ${refunded}`),
      open_amount: sumAsNumber(sql`case when ${hasStatus('open', now())} then ${total} end`),
      refunded: sumAsNumber(sql`${refunded}`),
    })
    .from(invoices)
    .where(where);
  return found(totals);
}
