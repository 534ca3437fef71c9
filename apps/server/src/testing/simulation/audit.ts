import { calls } from '@chophien/api/contract';
import { sumOf } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { checkBooks } from '../../modules/books';
import { invoices } from '../../modules/invoice';
import type { Seller, World } from './world';

/** Holds what the API tells a seller against their own notes and their invoices. */
async function auditSeller(world: World, seller: Seller): Promise<string[]> {
  const credits = await world.ask(calls.getTransactions, { type: 'deposit', limit: 1 }, seller);
  const account = await world.ask(calls.getAccount, {}, seller);
  const own = await world.context
    .db()
    .select()
    .from(invoices)
    .where(eq(invoices.user_id, seller.id));

  const paid = own.filter(({ paid_at }) => paid_at);
  const paidIn = sumOf(seller.payments, (amount) => amount);
  const spent = sumOf(paid, ({ total, refunded }) => total - refunded);
  const earned = sumOf(paid, ({ points }) => points);

  const commission = await world.ask(calls.getTransactions, { type: 'commission' }, seller);
  const received = (commission?.money_in ?? 0) - (commission?.money_out ?? 0);
  const left = paidIn - spent + seller.transferred + received;

  const figures: [name: string, found: number | undefined, expected: number][] = [
    ['credits', credits?.total, seller.payments.length],
    ['đồng credited', credits?.money_in, paidIn],
    ['invoices', own.length, seller.invoiceIds.length],
    ['đồng left', account && account.main_balance + account.promotional_balance, left],
    ['points', account?.points, earned - seller.pointsExchanged],
  ];
  return figures
    .filter(([, found, expected]) => found !== expected)
    .map(([name, found, expected]) => `User ${seller.id} has ${found} ${name}, not ${expected}`);
}

export async function audit(world: World) {
  const { problems, transfers } = await checkBooks(world.context);
  for (const seller of world.sellers) problems.push(...(await auditSeller(world, seller)));

  const payments = world.sellers.flatMap((seller) => seller.payments);
  const paidIn = sumOf(payments, (amount) => amount);
  const takings = await world.payments.takings();
  if (takings !== paidIn) problems.push(`The providers took ${takings}, not ${paidIn}`);

  return {
    problems: [...world.problems, ...problems],
    transfers,
    payments: payments.length,
    paidIn,
  };
}
