import { type ListingServices, type ServicePeriod, vipDayServiceFor } from '@chophien/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { invoices } from '../invoice';
import { presentSummary } from '../listing';
import { allowancesOf, firstGap, type PeriodRow, periodsOf, toServicePeriod } from '../promotion';
import { eligibilityOf } from './eligibility';
import { readListing } from './parties';
import { servicesOfRoot } from './prices';

export async function offerFor(
  context: Context,
  userId: number,
  listingId: number,
): Promise<ListingServices> {
  const listing = await readListing(context, listingId);
  const periods = await periodsOf(context, listingId);
  const now = context.now();

  function endOf(serviceId: number) {
    const own = periods.filter(({ service_id }) => service_id === serviceId);
    const end = firstGap(own, now);
    return end > now ? new Date(end).toISOString() : null;
  }

  return {
    listing: await presentSummary(context, listing),
    services: (await servicesOfRoot(context, listing.category_id)).map((terms) => ({
      ...terms,
      ends_at: endOf(terms.id),
    })),
    ...(await eligibilityOf(context, listing)),
    vip_day_service_id: vipDayServiceFor(listing.category_id),
    allowances: await allowancesOf(context, userId),
  };
}

/** Names only the invoices that this user may open. */
export async function presentPeriods(
  { db, now }: Context,
  userId: number,
  rows: PeriodRow[],
): Promise<ServicePeriod[]> {
  const ids = rows.flatMap(({ invoice_id }) => invoice_id ?? []);
  const own = await db()
    .select({ id: invoices.id })
    .from(invoices)
    .where(and(eq(invoices.user_id, userId), inArray(invoices.id, ids)));

  return rows.map((row) => {
    const invoice_id = own.find(({ id }) => id === row.invoice_id)?.id ?? null;
    return toServicePeriod({ ...row, invoice_id }, now());
  });
}
