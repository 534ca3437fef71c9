import {
  apportion,
  describeLines,
  formatExactPrice,
  INSUFFICIENT_FUNDS,
  INVOICE_REFUSAL,
  includedVat,
  invoiceUrl,
  splitPayment,
  sumOf,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { ApiError, brokenRule } from '../../platform/http/apiError';
import { assertWithinLimit, earnCommission } from '../commission';
import { redeemCoupon } from '../coupon';
import {
  type InvoiceRow,
  invoiceStatusOf,
  type LineRow,
  linesOf,
  readInvoice,
  updateInvoice,
  updateLine,
} from '../invoice';
import type { ListingRow } from '../listing';
import { earnFromSpend } from '../loyalty';
import { balancesOf, mainOf, moveMoney, promotionalOf, SYSTEM } from '../wallet';
import { withParties } from './parties';
import { byProduct } from './products';
import { checkLines } from './quote';
import { currentVatPercent } from './vat';

/** An invoice holds no use of its coupon, but is judged by the coupon's dates as when it was made. */
async function spendCoupon(context: Context, { id, user_id, coupon_id, created_at }: InvoiceRow) {
  if (coupon_id === null) return;
  await redeemCoupon(
    { ...context, now: () => created_at.getTime() },
    { couponId: coupon_id, userId: user_id, invoiceId: id },
  );
}

/** Gives each line its share of the main balance, and the VAT of the day of payment. */
async function stampLines(context: Context, lines: LineRow[], main: number): Promise<LineRow[]> {
  const vat_percent = await currentVatPercent(context);
  const shares = apportion(
    main,
    lines.map(({ total }) => total),
  );
  const stamped: LineRow[] = [];
  for (const [index, line] of lines.entries()) {
    const vat = includedVat(line.total, vat_percent);
    const changes = { vat_percent, vat, paid_main: shares[index] ?? 0 };
    await updateLine(context, line.id, changes);
    stamped.push({ ...line, ...changes });
  }
  return stamped;
}

/** Charges an open invoice and delivers it. The caller has locked its parties. */
export async function settle(context: Context, invoice: InvoiceRow, listing: ListingRow | null) {
  const { id, user_id: userId, total } = invoice;
  const ordered = await linesOf(context, id);
  await checkLines(context, ordered, listing, userId);
  await assertWithinLimit(context, userId, total);
  const { main, promotional, shortfall } = splitPayment(await balancesOf(context, userId), total);
  if (shortfall > 0) {
    const message = `Số dư không đủ, còn thiếu ${formatExactPrice(shortfall)}.`;
    throw brokenRule(INSUFFICIENT_FUNDS, message);
  }

  await spendCoupon(context, invoice);
  const lines = await stampLines(context, ordered, main);
  // Wallets are locked last, so delivery comes first. Neither is committed without the other.
  for (const { product, own } of byProduct(lines)) await product.deliver(context, own, invoice);

  const vat = sumOf(lines, (line) => line.vat);
  const transfer = await moveMoney(context, {
    key: `invoice:${id}`,
    type: 'purchase',
    description: `Mua ${describeLines(lines)}`,
    url: invoiceUrl(id),
    entries: [
      { account: promotionalOf(userId), amount: -promotional },
      { account: mainOf(userId), amount: -main },
      { account: SYSTEM.revenue, amount: total - vat },
      { account: SYSTEM.vat, amount: vat },
    ],
  });
  await updateInvoice(context, id, {
    status: 'paid',
    vat,
    paid_main: main,
    paid_promotional: promotional,
    points: await earnFromSpend(context, { userId, invoiceId: id, main }),
    transfer_id: transfer.id,
    paid_at: new Date(context.now()),
  });
  await earnCommission(context, { userId, invoiceId: id, main });
}

const NOT_OPEN = {
  refunded: 'Hóa đơn này đã được hoàn tiền.',
  cancelled: 'Hóa đơn này đã bị hủy. Bạn hãy chọn mua lại dịch vụ.',
  expired: 'Hóa đơn này đã quá hạn thanh toán. Bạn hãy chọn mua lại dịch vụ.',
};

/** One that is already paid is left as it is. */
export async function pay(context: Context, invoiceId: number): Promise<void> {
  const { user_id, listing_id } = await readInvoice(context, invoiceId);

  await withParties(context, [user_id], listing_id, async (listing) => {
    const invoice = await readInvoice(context, invoiceId);
    const status = invoiceStatusOf(invoice, context.now());
    if (status === 'paid') return;
    if (status !== 'open') throw brokenRule(INVOICE_REFUSAL.notOpen, NOT_OPEN[status]);

    try {
      await settle(context, invoice, listing);
    } catch (error) {
      if (!(error instanceof ApiError && error.failure.fields?.coupon_code)) throw error;
      const message = `Mã giảm giá ${invoice.coupon_code} của hóa đơn này không còn dùng được. Bạn hãy hủy hóa đơn và mua lại.`;
      throw brokenRule(error.failure.code, message);
    }
  });
}

/** Answers `paid`, or the code of the refusal, which leaves the caller's transaction as it was. */
export async function payOpenInvoice(context: Context, invoiceId: number): Promise<string> {
  try {
    // The inner transaction is a savepoint on the same connection.
    await context.transaction(() => context.db().transaction(() => pay(context, invoiceId)));
    return 'paid';
  } catch (error) {
    if (error instanceof ApiError) return error.failure.code;
    throw error;
  }
}
