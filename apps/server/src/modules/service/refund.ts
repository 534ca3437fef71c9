import { INVOICE_REFUSAL, invoiceNumber, sumOf } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { releaseCoupon } from '../coupon';
import { invoiceRefunds, linesOf, readInvoice } from '../invoice';
import { agentsOf, isDeleted, withParties } from './parties';
import { byProduct } from './products';
import { repay } from './repay';

/** Returns what is left of a paid invoice to the balances that paid it, and ends what it bought. */
export async function refund(context: Context, invoiceId: number, reason: string): Promise<void> {
  const { user_id, listing_id } = await readInvoice(context, invoiceId);
  const agentIds = await agentsOf(context, user_id, [invoiceId]);

  await withParties(context, [user_id, ...agentIds], listing_id, async () => {
    const invoice = await readInvoice(context, invoiceId);
    if (invoice.status !== 'paid') {
      const message = invoice.paid_at
        ? 'Hóa đơn này đã được hoàn tiền.'
        : 'Hóa đơn này chưa được thanh toán nên không có gì để hoàn.';
      throw brokenRule(INVOICE_REFUSAL.notRefundable, message);
    }
    if (await isDeleted(context, user_id)) {
      const message = 'Người mua đã xóa tài khoản nên không còn ví để nhận tiền hoàn.';
      throw brokenRule(INVOICE_REFUSAL.notRefundable, message);
    }

    await releaseCoupon(context, invoiceId);
    for (const { product, own } of byProduct(await linesOf(context, invoiceId))) {
      await product.takeBack(context, own, invoice);
    }

    const earlier = await context
      .db()
      .select()
      .from(invoiceRefunds)
      .where(eq(invoiceRefunds.invoice_id, invoiceId));
    const main = invoice.paid_main - sumOf(earlier, ({ paid_main }) => paid_main);
    await repay(context, invoice, {
      key: `refund:${invoiceId}`,
      description: `Hoàn tiền hóa đơn ${invoiceNumber(invoiceId)}`,
      reason,
      amount: invoice.total - invoice.refunded,
      vat: invoice.vat - sumOf(earlier, ({ vat }) => vat),
      paid_main: main,
      to_main: main,
    });
  });
}
