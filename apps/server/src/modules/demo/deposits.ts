import { DAY_MS, HOUR_MS, type PaymentGateway } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { insertDeposit, receive } from '../payment';
import type { Demo } from './demo';

/** Older than anything that the demo buys with them. */
const TOP_UPS: { daysAgo: number; amount: number; gateway: PaymentGateway }[] = [
  { daysAgo: 75, amount: 500_000, gateway: 'momo' },
  { daysAgo: 64, amount: 2_000_000, gateway: 'vnpay' },
  { daysAgo: 55, amount: 1_000_000, gateway: 'zalopay' },
  { daysAgo: 48, amount: 3_000_000, gateway: 'payos' },
];

export async function fillDeposits(context: Context, { regularId }: Demo): Promise<void> {
  const ago = (ms: number) => ({ ...context, now: () => context.now() - ms });

  for (const { daysAgo, amount, gateway } of TOP_UPS) {
    const then = ago(daysAgo * DAY_MS);
    const deposit = await insertDeposit(then, { user_id: regularId, amount });
    const payment = { amount, reference: `${4_000_000 + deposit.id}`, content: '', deposit };
    await receive(then, { ...payment, source: gateway, provider: gateway, key: deposit.code });
  }

  // Two transfers for staff to look at: one that is short, and one without a code.
  const transfer = { source: 'sepay', provider: 'vietqr' } as const;
  const deposit = await insertDeposit(ago(5 * HOUR_MS), {
    user_id: regularId,
    amount: 200_000,
    provider: 'vietqr',
  });
  await receive(ago(5 * HOUR_MS), {
    ...transfer,
    key: 'sample-short',
    amount: 150_000,
    reference: 'FT25900000001',
    content: deposit.code,
    deposit,
    problem: 'wrong_amount',
  });
  await receive(ago(2 * HOUR_MS), {
    ...transfer,
    key: 'sample-nameless',
    amount: 300_000,
    reference: 'FT25900000002',
    content: 'NGUYEN MINH AN 0900000001 chuyen tien nap vi',
  });
}
