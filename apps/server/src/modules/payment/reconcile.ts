import { DAY_MS, MINUTE_MS, type PaymentGateway, SECOND_MS } from '@chophien/domain';
import {
  and,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  lte,
  notExists,
  or,
  type SQL,
} from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Standing } from './gateways/gateway';
import { gatewayOf } from './providers';
import { finishPurchase, IS_UNFINISHED } from './purchase';
import { changeOrder, endWait, settle } from './settle';
import { deposits, type OrderRow, paymentOrders, receipts } from './tables';

/** However often a page asks, a gateway is asked about an order no more often than this. */
const QUERY_GAP_MS = 2 * SECOND_MS;
/** A payer who confirmed at the last moment may take this long to show. */
const EXPIRY_GRACE_MS = 5 * MINUTE_MS;
const WATCH_UNPAID_MS = 2 * DAY_MS;
const WATCH_UNKNOWN_MS = 30 * DAY_MS;

const ORDERS_PER_RUN = 500;
const ORDERS_AT_ONCE = 10;
/** The worker has other jobs, and a gateway that is down takes long to say so. */
const RUN_BUDGET_MS = 30 * SECOND_MS;

const { check_at, checked_at } = paymentOrders;

function isWatched({ state }: Standing, age: number): boolean {
  if (state === 'unpaid') return age < WATCH_UNPAID_MS;
  return state === 'unknown' && age < WATCH_UNKNOWN_MS;
}

async function check(context: Context, order: OrderRow): Promise<void> {
  const { id, provider } = order;
  const now = context.now();
  const age = now - order.created_at.getTime();

  // Claiming the order first keeps two askers apart, and lets a fault not hold up the others.
  const [claimed] = await context
    .db()
    .update(paymentOrders)
    .set({ checked_at: new Date(now), check_at: new Date(now + Math.max(MINUTE_MS, age / 4)) })
    .where(
      and(
        eq(paymentOrders.id, id),
        isNotNull(check_at),
        or(isNull(checked_at), lte(checked_at, new Date(now - QUERY_GAP_MS))),
      ),
    )
    .returning({ id: paymentOrders.id });
  if (!claimed) return;

  const gateway = gatewayOf(context.settings, provider);
  const standing = (await gateway?.query(order, now)) ?? { state: 'unknown', problem: 'it is off' };
  const { state, problem } = standing;
  if (problem) context.log.warn({ provider, order_id: id, problem }, 'An order’s state is unknown');

  await settle(context, order, standing);
  if (state === 'unpaid' && now >= order.expires_at.getTime() + EXPIRY_GRACE_MS) {
    await endWait(context, order, 'expired');
  }
  if (isWatched(standing, age)) return;

  await changeOrder(context, id, { check_at: null });
  if (state === 'unknown') context.log.error({ provider, order_id: id }, 'An order was given up');
}

/** Ends the wait of overdue top-ups that neither a gateway nor staff still have to speak on. */
async function expireDeposits({ db, now }: Context, scope?: SQL): Promise<void> {
  const openOrder = and(eq(paymentOrders.id, deposits.order_id), isNotNull(check_at));
  const review = and(eq(receipts.deposit_id, deposits.id), eq(receipts.status, 'unmatched'));
  await db()
    .update(deposits)
    .set({ status: 'expired' })
    .where(
      and(
        scope,
        eq(deposits.status, 'pending'),
        lte(deposits.expires_at, new Date(now())),
        notExists(db().select().from(paymentOrders).where(openOrder)),
        notExists(db().select().from(receipts).where(review)),
      ),
    );
}

async function finishPurchases(context: Context, scope?: SQL): Promise<void> {
  const unfinished = await context
    .db()
    .select({ id: deposits.id })
    .from(deposits)
    .where(and(scope, IS_UNFINISHED))
    .limit(ORDERS_PER_RUN);
  for (const { id } of unfinished) await finishPurchase(context, id);
}

/** Brings some top-ups up to date now, asking one gateway or all. */
export async function refreshDeposits(context: Context, scope: SQL, provider?: PaymentGateway) {
  const ids = context.db().select({ id: deposits.id }).from(deposits).where(scope);
  const orders = await context
    .db()
    .select()
    .from(paymentOrders)
    .where(
      and(
        inArray(paymentOrders.deposit_id, ids),
        isNotNull(check_at),
        provider && eq(paymentOrders.provider, provider),
      ),
    )
    .orderBy(desc(paymentOrders.id))
    .limit(ORDERS_AT_ONCE);

  await Promise.all(orders.map((order) => check(context, order)));
  await expireDeposits(context, scope);
  await finishPurchases(context, scope);
}

/** Asks about every order that is due, the longest overdue first. */
export async function reconcilePayments(context: Context): Promise<void> {
  const deadline = context.now() + RUN_BUDGET_MS;
  const due = await context
    .db()
    .select()
    .from(paymentOrders)
    .where(lte(check_at, new Date(context.now())))
    .orderBy(check_at)
    .limit(ORDERS_PER_RUN);

  while (due.length > 0 && context.now() < deadline) {
    const checks = due.splice(0, ORDERS_AT_ONCE).map((order) =>
      check(context, order).catch((error) => {
        context.log.error({ error, order_id: order.id }, 'An order was not checked');
      }),
    );
    await Promise.all(checks);
  }
  await expireDeposits(context);
  await finishPurchases(context);
}
