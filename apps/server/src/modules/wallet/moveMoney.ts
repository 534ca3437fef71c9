import { isDeepStrictEqual } from 'node:util';
import { formatExactPrice, INSUFFICIENT_FUNDS, type TransactionType } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { LedgerEntry } from './accounts';
import { lockWallets } from './balances';
import { ledgerEntries, ledgerTransfers } from './tables';

interface Transfer {
  /** Unique in the whole ledger, such as `deposit:12`. A repeat moves nothing. */
  key: string;
  type: TransactionType;
  /** What the user reads. It can never be erased, so put in no title, name or phone. */
  description: string;
  /** The path of its subject on this site. */
  url?: string;
  /** Entries of zero are dropped, and those of one account are added together. */
  entries: LedgerEntry[];
  /** The transfer that this one undoes in full. Each can be undone once. */
  reversesId?: number;
}

export function requestReused() {
  return brokenRule('request_reused', 'Mã yêu cầu này đã được dùng cho một giao dịch khác.');
}

/** One entry an account, in a fixed order, so that equal transfers look equal. */
function netEntries(entries: LedgerEntry[]): LedgerEntry[] {
  const net = new Map<string, LedgerEntry>();
  for (const { account, amount } of entries) {
    if (!Number.isSafeInteger(amount)) throw new Error(`${amount} is not whole đồng`);
    const key = `${account.userId}:${account.name}`;
    net.set(key, { account, amount: amount + (net.get(key)?.amount ?? 0) });
  }
  return [...net]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, entry]) => entry)
    .filter(({ amount }) => amount !== 0);
}

async function entriesOf({ db }: Context, transferId: number): Promise<LedgerEntry[]> {
  const { account, user_id, amount, transfer_id } = ledgerEntries;
  const rows = await db()
    .select({ name: account, userId: user_id, amount })
    .from(ledgerEntries)
    .where(eq(transfer_id, transferId));
  return netEntries(rows.map(({ amount, ...account }) => ({ account, amount })));
}

async function findRepeat(context: Context, { key, type }: Transfer, entries: LedgerEntry[]) {
  const [earlier] = await context
    .db()
    .select()
    .from(ledgerTransfers)
    .where(eq(ledgerTransfers.key, key));
  if (!earlier) return undefined;

  const isSame =
    earlier.type === type && isDeepStrictEqual(await entriesOf(context, earlier.id), entries);
  if (!isSame) throw requestReused();
  return { id: earlier.id, repeated: true };
}

function assertCovered(wallets: Awaited<ReturnType<typeof lockWallets>>, entries: LedgerEntry[]) {
  for (const { account, amount } of entries) {
    const wallet = wallets.find(({ user_id }) => user_id === account.userId);
    if (!wallet) continue;
    const after = amount + (account.name === 'main' ? wallet.main : wallet.promotional);
    if (after < 0) {
      const message = `Số dư không đủ, còn thiếu ${formatExactPrice(-after)}.`;
      throw brokenRule(INSUFFICIENT_FUNDS, message);
    }
  }
}

/**
 * The one function that moves money. It joins the caller's transaction, and refuses before it has
 * moved anything, so a caller may catch the refusal and go on.
 */
export async function moveMoney(
  context: Context,
  transfer: Transfer,
): Promise<{ id: number; repeated: boolean }> {
  const { key, type, description, url, reversesId } = transfer;
  const entries = netEntries(transfer.entries);
  if (entries.reduce((sum, { amount }) => sum + amount, 0) !== 0) {
    throw new Error(`The entries of ${key} do not add up to zero`);
  }

  return context.transaction(async () => {
    const owners = entries.flatMap(({ account }) => account.userId ?? []);
    const wallets = await lockWallets(context, owners);
    const repeat = await findRepeat(context, transfer, entries);
    if (repeat) return repeat;
    assertCovered(wallets, entries);

    const [created] = await context
      .db()
      .insert(ledgerTransfers)
      .values({
        key,
        type,
        description,
        url,
        entry_count: entries.length,
        reverses_id: reversesId,
        created_at: new Date(context.now()),
      })
      .onConflictDoNothing()
      .returning({ id: ledgerTransfers.id });
    if (!created) {
      const rival = await findRepeat(context, transfer, entries);
      if (!rival) throw brokenRule('already_reversed', 'Giao dịch này đã được hoàn lại.');
      return rival;
    }

    const rows = entries.map(({ account, amount }) => ({
      transfer_id: created.id,
      account: account.name,
      user_id: account.userId,
      amount,
    }));
    if (rows.length > 0) await context.db().insert(ledgerEntries).values(rows);
    return { id: created.id, repeated: false };
  });
}
