import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import type { Report } from './report';
import { receiptReports } from './tables';
import { isBankSource } from './twins';

/**
 * Runs `work` in a transaction, while no server handles another report that may be of the same
 * payment. Those may have no row in common to lock: a gateway's share their order, but any two
 * bank reports can be twins. Take it before any other lock.
 */
export function withReport<Result>(
  context: Context,
  { source, key }: Pick<Report, 'source' | 'key'>,
  work: () => Promise<Result>,
) {
  const name = isBankSource(source) ? 'receipts' : `receipts:${source}:${key}`;
  return context.transaction(async () => {
    await context.db().execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
    return work();
  });
}

/** The same for a stored payment, all of whose reports take one lock. */
export async function withReceipt<Result>(
  context: Context,
  id: number,
  work: () => Promise<Result>,
) {
  const [report] = await context
    .db()
    .select()
    .from(receiptReports)
    .where(eq(receiptReports.receipt_id, id));
  return withReport(context, found(report), work);
}
