import { DAY_MS, HOUR_MS } from '@chophien/domain';
import { and, eq, gt, inArray, isNull, ne, notExists, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Report } from './report';
import { type ReceiptRow, type ReportSource, receiptReports, receipts } from './tables';

export const BANK_PROVIDERS = ['payos', 'vietqr'] as const;
const BANK_SOURCES: ReportSource[] = ['payos', 'sepay', 'staff'];

export const isBankSource = (source: ReportSource) => BANK_SOURCES.includes(source);

/** Banks use a reference again in time, so by itself it identifies a payment only for so long. */
const REFERENCE_LIFE_MS = 30 * DAY_MS;

/** Bank payments of the same amount that only other sources have told of. */
function candidatesFor({ db, now }: Context, { source, amount, deposit, reference }: Report) {
  const toldBySource = db()
    .select()
    .from(receiptReports)
    .where(and(eq(receiptReports.receipt_id, receipts.id), eq(receiptReports.source, source)));
  return db()
    .select()
    .from(receipts)
    .where(
      and(
        eq(receipts.amount, amount),
        inArray(receipts.provider, BANK_PROVIDERS),
        notExists(toldBySource),
        or(
          eq(receipts.deposit_id, deposit?.id ?? 0),
          and(
            gt(receipts.received_at, new Date(now() - REFERENCE_LIFE_MS)),
            or(
              eq(receipts.reference, reference ?? ''),
              eq(receipts.user_id, deposit?.user_id ?? 0),
            ),
          ),
        ),
      ),
    )
    .orderBy(receipts.id);
}

/** payOS's webhook and its answer to a query tell transfers apart by their reference alone. */
async function mayBeRetold({ db }: Context, { source, amount, deposit, reference }: Report) {
  if (source !== 'payos' || !deposit) return false;
  const earlier = await db()
    .select({ id: receipts.id })
    .from(receipts)
    .innerJoin(receiptReports, eq(receiptReports.receipt_id, receipts.id))
    .where(
      and(
        eq(receiptReports.source, source),
        eq(receipts.deposit_id, deposit.id),
        eq(receipts.amount, amount),
        reference === null ? undefined : isNull(receipts.reference),
      ),
    );
  return earlier.length > 0;
}

/**
 * payOS, SePay and staff may each tell of one bank payment. `twin` is that payment, if it is known
 * already. `isDoubtful` says that it may be, and a person has to look.
 */
export async function findTwin(
  context: Context,
  report: Report,
): Promise<{ twin?: ReceiptRow; isDoubtful?: boolean }> {
  const { source, reference, deposit } = report;
  if (!isBankSource(source)) return {};
  if (await mayBeRetold(context, report)) return { isDoubtful: true };

  const candidates = await candidatesFor(context, report);
  const namesSame = (receipt: ReceiptRow) => receipt.deposit_id === deposit?.id;
  const namesOther = (receipt: ReceiptRow) =>
    deposit !== undefined && receipt.deposit_id !== null && !namesSame(receipt);
  const hasSameReference = (receipt: ReceiptRow) =>
    reference !== null && receipt.reference === reference;

  const twin =
    candidates.find((receipt) => hasSameReference(receipt) && !namesOther(receipt)) ??
    candidates.find((receipt) => namesSame(receipt) && !(reference && receipt.reference));
  if (twin) return { twin };

  const wasJustAssigned = (receipt: ReceiptRow) =>
    receipt.decided_by !== null &&
    receipt.user_id === deposit?.user_id &&
    !namesOther(receipt) &&
    context.now() - receipt.received_at.getTime() < HOUR_MS;
  return {
    isDoubtful: candidates.some((receipt) => namesSame(receipt) || wasJustAssigned(receipt)),
  };
}

/** Only a source that has also told of the earlier payment knows that a doubtful one is another. */
export async function tellsApart({ db }: Context, doubtful: ReceiptRow, source: ReportSource) {
  const others = await db()
    .select({ id: receipts.id })
    .from(receipts)
    .innerJoin(receiptReports, eq(receiptReports.receipt_id, receipts.id))
    .where(
      and(
        eq(receiptReports.source, source),
        eq(receipts.deposit_id, doubtful.deposit_id ?? 0),
        eq(receipts.amount, doubtful.amount),
        ne(receipts.id, doubtful.id),
      ),
    );
  return others.length > 0;
}
