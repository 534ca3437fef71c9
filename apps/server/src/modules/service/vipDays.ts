import { SERVICE_REFUSAL, type ServicePeriod, sumOf, vipDayServiceFor } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { extendTerm } from '../lifecycle';
import type { ListingRow } from '../listing';
import {
  addPeriod,
  allowancesOf,
  drawAllowance,
  followPeriods,
  lastPeriodEnd,
  periodsOf,
  servicePeriods,
  toServicePeriod,
} from '../promotion';
import { requestReused } from '../wallet';
import { assertCanTake } from './eligibility';
import { withParties } from './parties';

interface Spending {
  id: number;
  days: number;
  request_id: string;
}

/** One period for each plan that gives days, so that a plan's refund ends only its own. */
async function spend(
  context: Context,
  userId: number,
  listing: ListingRow,
  days: number,
  key: string,
) {
  const serviceId = vipDayServiceFor(listing.category_id);
  await assertCanTake(context, listing, [{ service_id: serviceId, quantity: days }]);

  const draws = await drawAllowance(context, { userId, kind: 'vip_day', count: days });
  if (draws.length === 0) {
    const { vip_day } = await allowancesOf(context, userId);
    const message = vip_day ? `Bạn chỉ còn ${vip_day} ngày VIP.` : 'Bạn không còn ngày VIP nào.';
    throw brokenRule(SERVICE_REFUSAL.tooFewVipDays, message, 'days');
  }

  for (const [index, { grant, taken }] of draws.entries()) {
    await addPeriod(context, {
      listingId: listing.id,
      serviceId,
      days: taken,
      source: 'plan',
      invoiceId: grant.invoice_id ?? undefined,
      key: `${key}:${index}`,
    });
  }
  await extendTerm(context, listing.id, await lastPeriodEnd(context, listing.id));
  await followPeriods(context, listing.id);
}

/** Answers the whole stretch that the days cover. */
export function spendVipDays(
  context: Context,
  userId: number,
  { id, days, request_id }: Spending,
): Promise<ServicePeriod> {
  const key = `vip-days:${userId}:${request_id.toLowerCase()}`;

  return withParties(context, [userId], id, async (listing) => {
    const repeats = await context.db().$count(servicePeriods, eq(servicePeriods.key, `${key}:0`));
    if (repeats === 0) await spend(context, userId, found(listing), days, key);

    const periods = (await periodsOf(context, id)).filter((period) => period.key?.startsWith(key));
    if (sumOf(periods, (period) => period.days) !== days) throw requestReused();
    const { ends_at } = found(periods[0]);
    return toServicePeriod({ ...found(periods.at(-1)), days, ends_at }, context.now());
  });
}
