import { DAY_MS, invoiceNumber, PLAN_DAYS, shareOf, sumOf } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { linesOf, readInvoice } from '../invoice';
import type { ListingRow } from '../listing';
import { grantAllowance, type PeriodRow, periodsOf, stopPeriods } from '../promotion';
import { agentsOf, isDeleted, sellerOf, withParties } from './parties';
import { repay } from './repay';

/** A day that has begun counts as used. */
const unusedDays = ({ starts_at, ends_at }: PeriodRow, now: number) =>
  Math.floor((ends_at.getTime() - Math.max(now, starts_at.getTime())) / DAY_MS);

const invoiceIdsOf = (periods: PeriodRow[]) => [
  ...new Set(periods.flatMap(({ invoice_id }) => invoice_id ?? [])),
];

async function refundBoughtDays(context: Context, invoiceId: number, periods: PeriodRow[]) {
  const parts = (await linesOf(context, invoiceId)).flatMap((line) => {
    const period = periods.find(({ service_id }) => service_id === line.service_id);
    if (!period) return [];
    const amount = shareOf(line.total, unusedDays(period, context.now()), line.quantity);
    const partOf = (figure: number) => shareOf(figure, amount, line.total);
    return { amount, vat: partOf(line.vat), paid_main: partOf(line.paid_main) };
  });
  const amount = sumOf(parts, (part) => part.amount);
  const invoice = await readInvoice(context, invoiceId);
  if (amount === 0 || (await isDeleted(context, invoice.user_id))) return;

  await repay(context, invoice, {
    key: `unused-days:${invoiceId}`,
    description: `Hoàn ngày chưa dùng của hóa đơn ${invoiceNumber(invoiceId)}`,
    reason: 'Hoàn những ngày dịch vụ chưa dùng vì tin bị gỡ',
    amount,
    vat: sumOf(parts, (part) => part.vat),
    paid_main: sumOf(parts, (part) => part.paid_main),
    to_main: 0,
  });
}

async function returnVipDays(context: Context, period: PeriodRow): Promise<void> {
  const count = unusedDays(period, context.now());
  if (count === 0 || period.invoice_id === null) return;
  await grantAllowance(context, {
    userId: (await readInvoice(context, period.invoice_id)).user_id,
    kind: 'vip_day',
    count,
    key: `service:unused-days:${period.id}`,
    invoiceId: period.invoice_id,
    expiresAt: new Date(context.now() + PLAN_DAYS * DAY_MS),
  });
}

/** Locks a listing after everyone whom taking it down would repay or charge. */
export async function withRefundParties(
  context: Context,
  listingId: number,
  work: (listing: ListingRow) => Promise<void>,
): Promise<void> {
  const unfinished = (await periodsOf(context, listingId)).filter(({ due_at }) => due_at);
  const invoiceIds = invoiceIdsOf(unfinished);
  const userIds = await agentsOf(context, await sellerOf(context, listingId), invoiceIds);
  for (const id of invoiceIds) userIds.push((await readInvoice(context, id)).user_id);

  await withParties(context, userIds, listingId, (listing) => work(found(listing)));
}

/**
 * Ends every service of a listing that staff took down. Unused days that were bought go to their
 * buyer's promotional balance, and a plan's become VIP days again. A repeat finds nothing to end.
 */
export async function refundUnusedDays(context: Context, listingId: number): Promise<void> {
  await withRefundParties(context, listingId, async () => {
    const time = context.now();
    const moment = { ...context, now: () => time };
    const stopped = await stopPeriods(moment, listingId, () => true);

    const bought = stopped.filter(({ source }) => source === 'purchase');
    for (const id of invoiceIdsOf(bought)) {
      const own = bought.filter(({ invoice_id }) => invoice_id === id);
      await refundBoughtDays(moment, id, own);
    }
    for (const period of stopped) {
      if (period.source === 'plan') await returnVipDays(moment, period);
    }
  });
}
