import { type Deposit, HOUR_MS, MINUTE_MS, PATH } from '@chophien/domain';
import { and, desc, eq, inArray, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { withUser } from '../account';
import { requestReused } from '../wallet';
import { newCode } from './codes';
import { type DepositRow, deposits, receipts } from './tables';

export const ORDER_LIFE_MS = 15 * MINUTE_MS;

const DEPOSITS_PER_USER: RateLimit = {
  name: 'deposits',
  max: 30,
  demoMax: 10_000,
  windowMs: HOUR_MS,
  reason: 'Bạn đã tạo quá nhiều lệnh nạp tiền.',
};

type NewDeposit = Pick<
  typeof deposits.$inferInsert,
  'user_id' | 'amount' | 'provider' | 'request_id' | 'invoice_id' | 'return_path'
>;

export const depositUrl = (id: number) => `${PATH.deposit}?id=${id}`;

export async function insertDeposit(context: Context, deposit: NewDeposit): Promise<DepositRow> {
  const now = context.now();
  const [row] = await context
    .db()
    .insert(deposits)
    .values({
      ...deposit,
      code: newCode(),
      status: 'pending',
      pays_invoice: Boolean(deposit.invoice_id),
      created_at: new Date(now),
      expires_at: new Date(now + ORDER_LIFE_MS),
    })
    .onConflictDoNothing({ target: deposits.code })
    .returning();
  return row ?? insertDeposit(context, deposit);
}

export function startDeposit(context: Context, deposit: NewDeposit & { request_id: string }) {
  const { user_id, request_id, amount, invoice_id = null } = deposit;

  return withUser(context, user_id, async () => {
    const [earlier] = await context
      .db()
      .select()
      .from(deposits)
      .where(and(eq(deposits.user_id, user_id), eq(deposits.request_id, request_id)));
    if (earlier?.amount === amount && earlier.invoice_id === invoice_id) return earlier;
    if (earlier) throw requestReused();

    await spend(context, DEPOSITS_PER_USER, user_id);
    return insertDeposit(context, deposit);
  });
}

export async function readDeposit({ db }: Context, id: number): Promise<DepositRow> {
  const [deposit] = await db().select().from(deposits).where(eq(deposits.id, id));
  return found(deposit);
}

export function alreadyPaid() {
  return brokenRule('deposit_paid', 'Lệnh nạp này đã được thanh toán, tiền đã vào ví của bạn.');
}

/** Answers the top-up as it is afterwards, or undefined if it is paid. */
export async function changeUnpaid({ db }: Context, id: number, changes: Partial<DepositRow>) {
  const [changed] = await db()
    .update(deposits)
    .set(changes)
    .where(and(eq(deposits.id, id), ne(deposits.status, 'paid')))
    .returning();
  return changed;
}

/** The payer has picked a way to pay, perhaps after another failed. */
export async function awaitPayment(
  context: Context,
  { id, invoice_id }: DepositRow,
  attempt: Pick<DepositRow, 'provider' | 'order_id' | 'expires_at'>,
): Promise<void> {
  const pays_invoice = invoice_id !== null;
  const changed = await changeUnpaid(context, id, { ...attempt, status: 'pending', pays_invoice });
  if (!changed) throw alreadyPaid();
}

async function presentAll({ db }: Context, rows: DepositRow[]): Promise<Deposit[]> {
  const unpaidIds = rows.filter(({ status }) => status !== 'paid').map(({ id }) => id);
  const waiting = await db()
    .select({ id: receipts.deposit_id })
    .from(receipts)
    .where(and(inArray(receipts.deposit_id, unpaidIds), eq(receipts.status, 'unmatched')));

  return rows.map(({ id, code, status, amount, provider, invoice_id, ...times }) => ({
    id,
    code,
    status,
    amount,
    provider,
    invoice_id,
    under_review: waiting.some((receipt) => receipt.id === id),
    created_at: times.created_at.toISOString(),
    expires_at: times.expires_at.toISOString(),
    paid_at: times.paid_at?.toISOString() ?? null,
  }));
}

export async function presentDeposit(context: Context, row: DepositRow): Promise<Deposit> {
  const [deposit] = await presentAll(context, [row]);
  return found(deposit);
}

export async function listDeposits(
  context: Context,
  userId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const own = eq(deposits.user_id, userId);
  const rows = await context
    .db()
    .select()
    .from(deposits)
    .where(own)
    .orderBy(desc(deposits.id))
    .limit(limit)
    .offset(offset);
  return {
    items: await presentAll(context, rows),
    total: await context.db().$count(deposits, own),
  };
}
