import { HOUR_MS, MINUTE_MS, PAYMENT_PROVIDER_NAME, type PaymentGateway } from '@chophien/domain';
import { and, desc, eq, gt, isNotNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { siteUrl } from '../delivery';
import { alreadyPaid, awaitPayment, ORDER_LIFE_MS, readDeposit } from './deposits';
import { gatewayOf, providerOff } from './providers';
import { type DepositRow, paymentOrders } from './tables';

const ORDERS_PER_USER: RateLimit = {
  name: 'payment-orders',
  max: 60,
  demoMax: 10_000,
  windowMs: HOUR_MS,
  reason: 'Bạn đã thử thanh toán quá nhiều lần.',
};

type PayerContext = Context & { address: string };

async function findOpenOrder({ db, now }: Context, depositId: number, provider: PaymentGateway) {
  const [order] = await db()
    .select()
    .from(paymentOrders)
    .where(
      and(
        eq(paymentOrders.deposit_id, depositId),
        eq(paymentOrders.provider, provider),
        isNotNull(paymentOrders.check_at),
        gt(paymentOrders.expires_at, new Date(now())),
        isNotNull(paymentOrders.pay_url),
      ),
    )
    .orderBy(desc(paymentOrders.id))
    .limit(1);
  return order?.pay_url ? { ...order, pay_url: order.pay_url } : undefined;
}

async function openOrder(context: PayerContext, deposit: DepositRow, provider: PaymentGateway) {
  const gateway = gatewayOf(context.settings, provider);
  if (!gateway) throw providerOff();
  await spend(context, ORDERS_PER_USER, deposit.user_id);

  const now = context.now();
  const order = {
    reference: gateway.newReference(now),
    amount: deposit.amount,
    created_at: new Date(now),
    expires_at: new Date(now + ORDER_LIFE_MS),
  };
  const base = `${siteUrl(context)}/payments/${provider}`;
  const created = await gateway.create({
    ...order,
    code: deposit.code,
    userId: deposit.user_id,
    address: context.address,
    returnUrl: `${base}/return/${order.reference}`,
    callbackUrl: `${base}/callback`,
  });
  if ('problem' in created) {
    context.log.error({ provider, problem: created.problem }, 'A gateway made no order');
    const message = `Chưa kết nối được với ${PAYMENT_PROVIDER_NAME[provider]}. Bạn chưa bị trừ tiền; hãy thử lại hoặc chọn cách khác.`;
    throw brokenRule('provider_unavailable', message);
  }

  // Nobody can pay an order before its address is handed out, so it is stored only now.
  const pay_url = created.payUrl;
  const check_at = new Date(now + MINUTE_MS);
  const [stored] = await context
    .db()
    .insert(paymentOrders)
    .values({ ...order, deposit_id: deposit.id, provider, pay_url, check_at })
    .returning();
  if (!stored) throw new Error('The order was not stored');
  return { ...stored, pay_url };
}

/** While an order at this gateway can still be paid, the payer is sent to the same one. */
export async function checkOut(context: PayerContext, id: number, provider: PaymentGateway) {
  const deposit = await readDeposit(context, id);
  if (deposit.status === 'paid') throw alreadyPaid();

  const order =
    (await findOpenOrder(context, id, provider)) ?? (await openOrder(context, deposit, provider));
  const { expires_at, pay_url } = order;
  await awaitPayment(context, deposit, { provider, order_id: order.id, expires_at });
  return { pay_url };
}
