import { formatExactPrice, invoiceNumber, invoiceUrl } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { collectDebt, takeBackCommission } from '../commission';
import { type InvoiceRow, invoiceRefunds, updateInvoice } from '../invoice';
import { takeBackSpend } from '../loyalty';
import { notify } from '../notification';
import { mainOf, moveMoney, promotionalOf, SYSTEM } from '../wallet';

type Refund = Omit<
  typeof invoiceRefunds.$inferSelect,
  'id' | 'invoice_id' | 'transfer_id' | 'created_at'
>;

interface Repayment extends Refund {
  /** Unique in the ledger. */
  key: string;
  description: string;
}

/** Returns part or all of an invoice by a new entry, and takes back what that part earned. */
export async function repay(context: Context, invoice: InvoiceRow, repayment: Repayment) {
  const { key, description, ...refund } = repayment;
  const { amount, vat, to_main } = refund;
  const { id, user_id, total, transfer_id } = invoice;
  const isExactOpposite = amount === total && to_main === invoice.paid_main;

  const transfer = await moveMoney(context, {
    key,
    type: 'refund',
    description,
    url: invoiceUrl(id),
    entries: [
      { account: mainOf(user_id), amount: to_main },
      { account: promotionalOf(user_id), amount: amount - to_main },
      { account: SYSTEM.revenue, amount: vat - amount },
      { account: SYSTEM.vat, amount: -vat },
    ],
    reversesId: isExactOpposite && transfer_id !== null ? transfer_id : undefined,
  });
  await context
    .db()
    .insert(invoiceRefunds)
    .values({
      ...refund,
      invoice_id: id,
      transfer_id: transfer.id,
      created_at: new Date(context.now()),
    });

  await takeBackCommission(context, invoice);
  await collectDebt(context, user_id);
  const points = await takeBackSpend(context, { invoiceId: id, main: refund.paid_main });
  const refunded = invoice.refunded + amount;
  await updateInvoice(context, id, {
    refunded,
    points: invoice.points - points,
    status: refunded === total ? 'refunded' : 'paid',
  });
  await notify(context, {
    user_id,
    kind: 'money',
    title: `Bạn được hoàn ${formatExactPrice(amount)}`,
    body: `Hóa đơn ${invoiceNumber(id)}: ${refund.reason}`,
    url: invoiceUrl(id),
  });
}
