import { commissionOn, invoiceNumber, PATH, settleCommission } from '@chophien/domain';
import { desc, eq, inArray, sum } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPeople, lockUser } from '../account';
import { parentOf } from '../agentLink';
import { invoiceRefunds } from '../invoice';
import { balancesOf, lockWallets, moveMoney, promotionalOf, SYSTEM } from '../wallet';
import { commissions, memberInvoices } from './tables';

interface Change {
  agent_id: number;
  invoice_id: number | null;
  amount: number;
  description: string;
}

/** Commission that was taken back after the agent had spent it. */
export async function debtOf({ db }: Context, agentId: number): Promise<number> {
  const [last] = await db()
    .select({ debt: commissions.debt_after })
    .from(commissions)
    .where(eq(commissions.agent_id, agentId))
    .orderBy(desc(commissions.id))
    .limit(1);
  return last?.debt ?? 0;
}

/** The caller has locked the agent's wallet, which guards the debt too. */
async function record(context: Context, { description, ...change }: Change, available: number) {
  const { agent_id, amount } = change;
  const { moved, debt } = settleCommission(amount, await debtOf(context, agent_id), available);
  if (amount === 0 && moved === 0) return;

  const [row] = await context
    .db()
    .insert(commissions)
    .values({ ...change, moved, debt_after: debt, created_at: new Date(context.now()) })
    .returning({ id: commissions.id });
  if (!row) throw new Error('The commission was not stored');
  if (moved === 0) return;

  const transfer = await moveMoney(context, {
    key: `commission:${row.id}`,
    type: 'commission',
    description: moved > 0 && moved < amount ? `${description}, đã trừ phần còn nợ` : description,
    url: PATH.agent,
    entries: [
      { account: promotionalOf(agent_id), amount: moved },
      { account: SYSTEM.promotion, amount: -moved },
    ],
  });
  await context
    .db()
    .update(commissions)
    .set({ transfer_id: transfer.id })
    .where(eq(commissions.id, row.id));
}

/** It needs the agent's lock, or the agent could be halfway through spending this balance. */
async function charge(context: Context, change: Change) {
  await lockUser(context, change.agent_id);
  await lockWallets(context, [change.agent_id]);
  await record(context, change, (await balancesOf(context, change.agent_id)).promotional);
}

/**
 * Counts an invoice that has just been paid towards the buyer's agent, if there is one. It must be
 * the purchase's last lock: it takes the agent's wallet, but not the agent, and so only ever adds.
 */
export async function earnCommission(
  context: Context,
  { userId, invoiceId, main }: { userId: number; invoiceId: number; main: number },
): Promise<void> {
  const parent = await parentOf(context, userId);
  if (!parent) return;
  const { agent_id } = parent;
  await lockWallets(context, [agent_id]);
  // Deleting an account holds its wallet, and may have ended meanwhile.
  if ((await findPeople(context, [agent_id])).get(agent_id)?.deleted) return;

  const link = { agent_id, invoice_id: invoiceId };
  await context
    .db()
    .insert(memberInvoices)
    .values({ ...link, user_id: userId, paid_at: new Date(context.now()) });
  const description = `Hoa hồng từ hóa đơn ${invoiceNumber(invoiceId)}`;
  await record(context, { ...link, amount: commissionOn(main), description }, 0);
}

/** The agents whom a refund of these invoices must lock, though they may have been left since. */
export async function earnersOf({ db }: Context, invoiceIds: number[]): Promise<number[]> {
  const rows = await db()
    .selectDistinct({ id: memberInvoices.agent_id })
    .from(memberInvoices)
    .where(inArray(memberInvoices.invoice_id, invoiceIds));
  return rows.map(({ id }) => id);
}

/** Lowers an invoice's commission to that of what its stored refunds have left. It never refuses. */
export async function takeBackCommission(
  context: Context,
  { id, paid_main }: { id: number; paid_main: number },
): Promise<void> {
  const [agent_id] = await earnersOf(context, [id]);
  if (agent_id === undefined) return;

  const [refunds] = await context
    .db()
    .select({ main: sum(invoiceRefunds.paid_main).mapWith(Number) })
    .from(invoiceRefunds)
    .where(eq(invoiceRefunds.invoice_id, id));
  const [earned] = await context
    .db()
    .select({ amount: sum(commissions.amount).mapWith(Number) })
    .from(commissions)
    .where(eq(commissions.invoice_id, id));

  await charge(context, {
    agent_id,
    invoice_id: id,
    amount: commissionOn(paid_main - (refunds?.main ?? 0)) - (earned?.amount ?? 0),
    description: `Thu lại hoa hồng của hóa đơn ${invoiceNumber(id)} đã hoàn tiền`,
  });
}

/** For when a refund brings back what an agent had spent. */
export async function collectDebt(context: Context, userId: number): Promise<void> {
  if ((await debtOf(context, userId)) === 0) return;
  const description = 'Thu lại hoa hồng còn nợ';
  await charge(context, { agent_id: userId, invoice_id: null, amount: 0, description });
}
