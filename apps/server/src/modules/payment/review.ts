import { DAY_MS, MINUTE_MS, type Receipt, type ReceiptStatus } from '@chophien/domain';
import { and, asc, between, desc, eq, gt, inArray, ne, notExists } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { findPeople, lockUser, users } from '../account';
import { credit } from './credit';
import { withReceipt } from './lock';
import { deposits, type ReceiptRow, receiptReports, receipts } from './tables';
import { BANK_PROVIDERS } from './twins';

const LOOKALIKE_WINDOW_MS = 45 * MINUTE_MS;
/** How long ago a transfer's code may have been shown, for a nameless transfer to be taken as its. */
const AWAITED_FOR_MS = 3 * DAY_MS;

export function countUnmatchedTransfers({ db }: Context): Promise<number> {
  return db().$count(receipts, eq(receipts.status, 'unmatched'));
}

/** Whether a bank payment like this one was credited on the word of other sources only. */
async function hasLookalike({ db }: Context, receipt: ReceiptRow): Promise<boolean> {
  if (receipt.status === 'credited' || !BANK_PROVIDERS.some((name) => name === receipt.provider)) {
    return false;
  }
  const at = (offset: number) => new Date(receipt.received_at.getTime() + offset);
  const { source, receipt_id } = receiptReports;
  const sources = db().select({ source }).from(receiptReports).where(eq(receipt_id, receipt.id));
  const sharedReport = and(eq(receipt_id, receipts.id), inArray(source, sources));
  const lookalikes = and(
    eq(receipts.amount, receipt.amount),
    between(receipts.received_at, at(-LOOKALIKE_WINDOW_MS), at(LOOKALIKE_WINDOW_MS)),
    eq(receipts.status, 'credited'),
    inArray(receipts.provider, BANK_PROVIDERS),
    notExists(db().select().from(receiptReports).where(sharedReport)),
  );
  return (await db().$count(receipts, lookalikes)) > 0;
}

export async function listReceipts(
  context: Context,
  { status, limit, offset }: { status: ReceiptStatus; limit: number; offset: number },
) {
  const rows = await context
    .db()
    .select({
      receipt: receipts,
      deposit: { code: deposits.code, amount: deposits.amount },
      user: { full_name: users.full_name, phone: users.phone },
    })
    .from(receipts)
    .leftJoin(deposits, eq(deposits.id, receipts.deposit_id))
    .leftJoin(users, eq(users.id, receipts.user_id))
    .where(eq(receipts.status, status))
    .orderBy((status === 'unmatched' ? asc : desc)(receipts.id))
    .limit(limit)
    .offset(offset);

  const items: Receipt[] = [];
  for (const { receipt, deposit, user } of rows) {
    const received_at = receipt.received_at.toISOString();
    const has_lookalike = await hasLookalike(context, receipt);
    items.push({ ...receipt, deposit, user, received_at, has_lookalike });
  }
  return { items, total: await context.db().$count(receipts, eq(receipts.status, status)) };
}

async function readUncredited({ db }: Context, id: number): Promise<ReceiptRow> {
  const [receipt] = await db().select().from(receipts).where(eq(receipts.id, id));
  if (receipt?.status === 'credited') {
    throw brokenRule('already_credited', 'Khoản này đã được cộng vào ví rồi.');
  }
  return found(receipt);
}

/** The user's top-up that waits for a transfer of just this amount, so that its page can finish. */
async function findAwaiting({ db }: Context, userId: number, receipt: ReceiptRow) {
  const [deposit] = await db()
    .select({ id: deposits.id })
    .from(deposits)
    .where(
      and(
        eq(deposits.user_id, userId),
        eq(deposits.amount, receipt.amount),
        inArray(deposits.provider, BANK_PROVIDERS),
        ne(deposits.status, 'paid'),
        gt(deposits.created_at, new Date(receipt.received_at.getTime() - AWAITED_FOR_MS)),
      ),
    )
    .orderBy(desc(deposits.id))
    .limit(1);
  return deposit?.id ?? null;
}

export function assignReceipt(context: Context, id: number, userId: number, staffId: number) {
  return withReceipt(context, id, async () => {
    const receipt = await readUncredited(context, id);
    await lockUser(context, userId);
    const person = (await findPeople(context, [userId])).get(userId);
    if (!person || person.deleted) throw brokenRule('user_unknown', 'Tài khoản này không còn nữa.');

    const deposit_id = receipt.deposit_id ?? (await findAwaiting(context, userId, receipt));
    const decision = { deposit_id, decided_by: staffId, note: null };
    await context.db().update(receipts).set(decision).where(eq(receipts.id, id));
    await credit(context, { ...receipt, ...decision }, userId);
  });
}

export function dismissReceipt(context: Context, id: number, note: string, staffId: number) {
  return withReceipt(context, id, async () => {
    await readUncredited(context, id);
    await context
      .db()
      .update(receipts)
      .set({ status: 'dismissed', note, decided_by: staffId })
      .where(eq(receipts.id, id));
  });
}
