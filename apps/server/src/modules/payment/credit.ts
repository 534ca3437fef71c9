import { formatExactPrice, PAYMENT_PROVIDER_NAME } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { notify } from '../notification';
import { mainOf, moveMoney, SYSTEM } from '../wallet';
import { depositUrl, insertDeposit } from './deposits';
import { deposits, type ReceiptRow, receipts } from './tables';

/** The top-up that the payment names, unless that is paid already or someone else's. */
async function depositFor(context: Context, receipt: ReceiptRow, userId: number) {
  const [named] = await context
    .db()
    .select()
    .from(deposits)
    .where(eq(deposits.id, receipt.deposit_id ?? 0))
    .for('no key update');
  if (named?.user_id === userId && named.status !== 'paid') return named;
  return insertDeposit(context, { user_id: userId, amount: receipt.amount });
}

/** Puts a payment into a wallet. The caller has locked the payment, and then the user. */
export async function credit(context: Context, receipt: ReceiptRow, userId: number) {
  const { amount, provider } = receipt;
  const deposit = await depositFor(context, receipt, userId);
  const url = depositUrl(deposit.id);

  const transfer = await moveMoney(context, {
    key: `receipt:${receipt.id}`,
    type: 'deposit',
    description: `Nạp tiền ${deposit.code} · ${PAYMENT_PROVIDER_NAME[provider]}`,
    url,
    entries: [
      { account: SYSTEM.provider(provider), amount: -amount },
      { account: mainOf(userId), amount },
    ],
  });

  const paid_at = new Date(context.now());
  await context
    .db()
    .update(deposits)
    .set({ status: 'paid', amount, provider, transfer_id: transfer.id, paid_at })
    .where(eq(deposits.id, deposit.id));
  await context
    .db()
    .update(receipts)
    .set({ status: 'credited', user_id: userId })
    .where(eq(receipts.id, receipt.id));

  await notify(context, {
    user_id: userId,
    kind: 'money',
    title: `Đã nạp ${formatExactPrice(amount)} vào ví`,
    body: `Lệnh nạp ${deposit.code} (${PAYMENT_PROVIDER_NAME[provider]}) đã hoàn tất.`,
    url,
  });
}
