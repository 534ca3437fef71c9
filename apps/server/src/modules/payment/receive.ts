import { cleanLine, formatExactPrice, type ReceiptStatus } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPeople, lockUser } from '../account';
import { notify } from '../notification';
import { credit } from './credit';
import { depositUrl } from './deposits';
import { withReport } from './lock';
import type { Report } from './report';
import { type DepositRow, type ReceiptRow, receiptReports, receipts } from './tables';
import { findTwin, tellsApart } from './twins';

const MAX_TEXT = 500;

interface Received {
  status: ReceiptStatus;
  /** The payment was known, and nothing changed. */
  repeated: boolean;
}

const tidy = (text: string) => cleanLine(text).slice(0, MAX_TEXT);

async function findReported({ db }: Context, { source, key }: Report) {
  const [row] = await db()
    .select()
    .from(receiptReports)
    .innerJoin(receipts, eq(receipts.id, receiptReports.receipt_id))
    .where(and(eq(receiptReports.source, source), eq(receiptReports.key, key)));
  return row?.receipts;
}

async function problemOf(context: Context, { deposit, problem }: Report) {
  if (!deposit) return problem ?? 'no_code';
  await lockUser(context, deposit.user_id);
  const owner = (await findPeople(context, [deposit.user_id])).get(deposit.user_id);
  return owner?.deleted ? 'account_closed' : problem;
}

function columnsOf({ provider, amount, reference, content, deposit }: Report) {
  return {
    provider,
    amount,
    reference,
    content,
    deposit_id: deposit?.id,
    user_id: deposit?.user_id,
  };
}

/** Staff may have sent back what they set aside, so they look again once it has an owner. */
async function reopen({ db }: Context, { id }: ReceiptRow, deposit: DepositRow): Promise<Received> {
  await db()
    .update(receipts)
    .set({ status: 'unmatched', deposit_id: deposit.id, user_id: deposit.user_id })
    .where(eq(receipts.id, id));
  return { status: 'unmatched', repeated: false };
}

/** A payment that waits for staff is credited as soon as a report about it is in order. */
async function revisit(context: Context, receipt: ReceiptRow, report: Report): Promise<Received> {
  const { deposit } = report;
  if (receipt.status === 'dismissed' && receipt.deposit_id === null && deposit) {
    return reopen(context, receipt, deposit);
  }

  const needsPerson = receipt.decided_by !== null || receipt.problem === 'held_by_provider';
  const isOpen = receipt.status === 'unmatched' && !needsPerson;
  if (!isOpen || !deposit || (await problemOf(context, report))) {
    return { status: receipt.status, repeated: true };
  }

  const [mended] = await context
    .db()
    .update(receipts)
    .set({ ...columnsOf(report), problem: null })
    .where(eq(receipts.id, receipt.id))
    .returning();
  if (!mended) throw new Error('The receipt is gone');
  await credit(context, mended, deposit.user_id);
  return { status: 'credited', repeated: false };
}

async function noteReport({ db }: Context, { source, key }: Report, receipt_id: number) {
  await db().insert(receiptReports).values({ source, key, receipt_id });
}

async function receiveNew(context: Context, report: Report): Promise<Received> {
  const { deposit, amount } = report;
  const problem = await problemOf(context, report);
  const received_at = new Date(context.now());
  const [receipt] = await context
    .db()
    .insert(receipts)
    .values({ ...columnsOf(report), status: 'unmatched', problem, received_at })
    .returning();
  if (!receipt) throw new Error('The receipt was not stored');
  await noteReport(context, report, receipt.id);

  if (deposit && !problem) {
    await credit(context, receipt, deposit.user_id);
    return { status: 'credited', repeated: false };
  }
  if (deposit && problem !== 'possible_duplicate') {
    await notify(context, {
      user_id: deposit.user_id,
      kind: 'money',
      title: `Khoản ${formatExactPrice(amount)} đang được đối soát`,
      body: `Nhân viên đang kiểm tra khoản thanh toán cho lệnh nạp ${deposit.code}. Bạn không cần trả lại lần nữa.`,
      url: depositUrl(deposit.id),
    });
  }
  return { status: 'unmatched', repeated: false };
}

/** The one way in for money: it is credited once, or kept for staff. */
export function receive(context: Context, reported: Report): Promise<Received> {
  const report = {
    ...reported,
    content: tidy(reported.content),
    reference: tidy(reported.reference ?? '').toUpperCase() || null,
  };

  return withReport(context, report, async () => {
    const known = await findReported(context, report);
    // Saying it again does not clear that doubt.
    if (known?.problem === 'possible_duplicate') return { status: known.status, repeated: true };
    if (known) return revisit(context, known, report);

    const { twin, isDoubtful } = await findTwin(context, report);
    if (!twin) {
      return receiveNew(
        context,
        isDoubtful ? { ...report, problem: 'possible_duplicate' } : report,
      );
    }
    await noteReport(context, report, twin.id);
    const staysDoubtful =
      twin.problem === 'possible_duplicate' && !(await tellsApart(context, twin, report.source));
    return staysDoubtful ? { status: twin.status, repeated: true } : revisit(context, twin, report);
  });
}
