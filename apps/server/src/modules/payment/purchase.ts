import { invoiceUrl } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { readInvoice } from '../invoice';
import { notify } from '../notification';
import { payOpenInvoice } from '../service';
import { type DepositRow, deposits } from './tables';

export const IS_UNFINISHED = and(eq(deposits.pays_invoice, true), eq(deposits.status, 'paid'));

/** The buyer may have closed the tab, and would otherwise believe that the service runs. */
function tellUnpaid(context: Context, { id, user_id }: DepositRow, invoiceId: number) {
  return notify(context, {
    user_id,
    kind: 'money',
    title: 'Đơn hàng của bạn chưa được thanh toán',
    body: 'Tiền nạp đã vào ví và vẫn còn nguyên, nhưng đơn hàng chưa hoàn tất được. Bạn hãy mở hóa đơn để xem lại.',
    url: invoiceUrl(invoiceId),
    once: `payment:unpaid:${id}`,
  });
}

/**
 * Pays the invoice that a paid top-up was for. It runs after the credit has committed, so no fault
 * here can undo that; the job tries again until the mark is cleared.
 */
export async function finishPurchase(context: Context, depositId: number): Promise<void> {
  const isThis = and(eq(deposits.id, depositId), IS_UNFINISHED);
  const [deposit] = await context.db().select().from(deposits).where(isThis);
  if (!deposit?.invoice_id) return;

  try {
    await payOpenInvoice(context, deposit.invoice_id);
    // One that has lapsed is still stored as open. Of one they cancelled, the buyer knows.
    const { id, status } = await readInvoice(context, deposit.invoice_id);
    if (status === 'open') await tellUnpaid(context, deposit, id);
    await context.db().update(deposits).set({ pays_invoice: false }).where(isThis);
  } catch (error) {
    context.log.error({ error, deposit_id: depositId }, 'A top-up’s invoice was not paid');
  }
}
