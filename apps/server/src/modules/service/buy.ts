import { type Basket, formatExactPrice, type Invoice, SERVICE_REFUSAL } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { actingFor } from '../agentLink';
import { limitCouponGuesses } from '../coupon';
import {
  assertRoomForOpenInvoice,
  findRequestedInvoice,
  loadInvoice,
  openInvoice,
} from '../invoice';
import { requestReused } from '../wallet';
import { withParties } from './parties';
import { settle } from './pay';
import { quote } from './quote';

type Purchase = Basket & { request_id: string; expected_total: number };

/** The same for the same purchase, in whatever order its items come. */
function describeRequest({ classified_id, items, coupon_code, expected_total }: Purchase): string {
  const products = items.map((item) => JSON.stringify(Object.entries(item).sort())).sort();
  return [classified_id, expected_total, coupon_code?.toUpperCase(), ...products].join(' ');
}

/** Makes the invoice, and pays it if the wallet can, in one transaction and once for a request. */
export async function buy(context: Context, userId: number, purchase: Purchase): Promise<Invoice> {
  const { request_id, expected_total, classified_id = null } = purchase;
  const request = describeRequest(purchase);
  await limitCouponGuesses(context, userId, purchase.coupon_code);

  return withParties(context, [userId], classified_id, async (listing) => {
    // An unlinking that took the lock first has already cancelled this agent's invoices.
    if (listing) await actingFor(context, userId, listing.user_id);
    const earlier = await findRequestedInvoice(context, userId, request_id);
    if (earlier && earlier.request !== request) throw requestReused();
    if (earlier) return loadInvoice(context, earlier.id);

    const { lines, balances, payment, shortfall, ...figures } = await quote(
      context,
      userId,
      purchase,
      listing,
    );
    if (figures.total !== expected_total) {
      const message = `Giá vừa thay đổi: tổng tiền hiện là ${formatExactPrice(figures.total)}. Bạn chưa bị trừ tiền.`;
      throw brokenRule(SERVICE_REFUSAL.priceChanged, message);
    }
    if (shortfall > 0) await assertRoomForOpenInvoice(context, userId);

    const subject = lines.some(({ unit }) => unit === 'day') ? listing : null;
    const invoice = await openInvoice(
      context,
      {
        ...figures,
        user_id: userId,
        request_id,
        request,
        listing_id: subject?.id,
        listing_title: subject?.title,
      },
      lines,
    );
    if (shortfall === 0) await settle(context, invoice, subject);
    return loadInvoice(context, invoice.id);
  });
}
