import type { DepositStatus, PaymentGateway } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { readDeposit } from './deposits';
import type { Callback, Payment, Standing, Verdict } from './gateways/gateway';
import { finishPurchase } from './purchase';
import { receive } from './receive';
import type { Report } from './report';
import { deposits, type OrderRow, paymentOrders } from './tables';

function reportOf(provider: PaymentGateway, orderReference: string, payment: Payment): Report {
  const { amount, reference, content = '' } = payment;
  // A wallet's or card's order is paid once. A payOS order can receive several transfers.
  const key = provider === 'payos' ? `${orderReference}:${reference ?? amount}` : orderReference;
  return { source: provider, key, provider, amount, reference, content };
}

export async function findOrder({ db }: Context, provider: PaymentGateway, reference: string) {
  const [order] = await db()
    .select()
    .from(paymentOrders)
    .where(and(eq(paymentOrders.provider, provider), eq(paymentOrders.reference, reference)));
  return order;
}

export async function changeOrder({ db }: Context, id: number, changes: Partial<OrderRow>) {
  await db().update(paymentOrders).set(changes).where(eq(paymentOrders.id, id));
}

/** Ends the top-up's wait, unless it was paid or the payer has moved on to another order. */
export async function endWait({ db }: Context, order: OrderRow, status: DepositStatus) {
  const isWaiting = and(eq(deposits.order_id, order.id), eq(deposits.status, 'pending'));
  await db()
    .update(deposits)
    .set({ status })
    .where(and(eq(deposits.id, order.deposit_id), isWaiting));
}

async function receiveFor(context: Context, order: OrderRow, payment: Payment) {
  const report = reportOf(order.provider, order.reference, payment);
  if (payment.isHeld) report.problem = 'held_by_provider';
  if (payment.amount !== order.amount) report.problem = 'wrong_amount';

  const deposit = await readDeposit(context, order.deposit_id);
  const received = await receive(context, { ...report, deposit });
  if (received.status === 'credited' && !report.problem) {
    await changeOrder(context, order.id, { check_at: null });
    await finishPurchase(context, deposit.id);
  }
  return received;
}

/** Acts on what a gateway says of an order. Answers whether any of it was news. */
export async function settle(context: Context, order: OrderRow, standing: Standing) {
  const { state, payments = [] } = standing;
  let isNews = false;

  for (const payment of payments) {
    const { repeated } = await receiveFor(context, order, payment);
    isNews ||= !repeated;
  }
  if (state === 'failed' || state === 'cancelled' || state === 'expired') {
    await endWait(context, order, state);
    await changeOrder(context, order.id, { check_at: null });
    isNews ||= order.check_at !== null;
  }
  return isNews || (payments.length === 0 && order.check_at !== null);
}

export async function settleCallback(
  context: Context,
  provider: PaymentGateway,
  callback: Callback,
): Promise<Verdict> {
  const { reference, amount, payments = [] } = callback;
  const order = await findOrder(context, provider, reference);
  if (!order) {
    // The gateway vouches for this money, though the order is not ours, so staff should see it.
    for (const payment of payments) await receive(context, reportOf(provider, reference, payment));
    return 'unknown_order';
  }
  if (amount !== order.amount) {
    await settle(context, order, { state: 'unknown', payments });
    return 'wrong_amount';
  }
  return (await settle(context, order, callback)) ? 'recorded' : 'repeated';
}
