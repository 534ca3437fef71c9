import { DAY_MS, invoiceNumber, PLAN_DAYS, shareOf, sumOf } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { linesOf, readInvoice } from '../invoice';
import { grantAllowance, type PeriodRow, periodsOf, stopPeriods } from '../promotion';
import { withParties } from './parties';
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
  if (amount === 0) return;

  await repay(context, await readInvoice(context, invoiceId), {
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

/**
 * Ends every service of a listing that staff took down. Unused days that were bought go to their
 * buyer's promotional balance, and a plan's become VIP days again. A repeat finds nothing to end.
 */
export async function refundUnusedDays(context: Context, listingId: number): Promise<void> {
  const unfinished = (await periodsOf(context, listingId)).filter(({ due_at }) => due_at);
  const buyerIds: number[] = [];
  for (const id of invoiceIdsOf(unfinished))
    buyerIds.push((await readInvoice(context, id)).user_id);

  await withParties(context, buyerIds, listingId, async () => {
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
