import { serviceFlag } from '@chophien/domain';
import { and, eq, isNotNull, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { type ListingRow, listings } from '../listing';
import { indexListings } from '../search';
import { type PeriodRow, servicePeriods } from './tables';

export async function lockListing({ db }: Context, id: number): Promise<ListingRow> {
  const [row] = await db().select().from(listings).where(eq(listings.id, id)).for('no key update');
  return found(row);
}

export const isRunning = ({ starts_at, ends_at }: PeriodRow, now: number) =>
  starts_at.getTime() <= now && now < ends_at.getTime();

function nextDue({ starts_at, ends_at }: PeriodRow, now: number): Date | null {
  if (ends_at.getTime() <= now) return null;
  return starts_at.getTime() > now ? starts_at : ends_at;
}

const flagsOf = (periods: PeriodRow[]) =>
  periods.reduce((flags, { service_id }) => flags | serviceFlag(service_id), 0);

/**
 * Makes a listing's flags follow its periods that are due, and answers those whose service has
 * thereby ended. A flag without such a period, as an import may bring, is left alone.
 */
export function followPeriods(context: Context, listingId: number): Promise<PeriodRow[]> {
  return context.transaction(async () => {
    const { db } = context;
    const listing = await lockListing(context, listingId);
    const now = context.now();
    const open = await db()
      .select()
      .from(servicePeriods)
      .where(and(eq(servicePeriods.listing_id, listingId), isNotNull(servicePeriods.due_at)));

    const due = open.filter(({ due_at }) => due_at && due_at.getTime() <= now);
    for (const period of due) {
      await db()
        .update(servicePeriods)
        .set({ due_at: nextDue(period, now) })
        .where(eq(servicePeriods.id, period.id));
    }

    const running = flagsOf(open.filter((period) => isRunning(period, now)));
    const services = (listing.services & ~flagsOf(due)) | running;
    if (services !== listing.services) {
      await db().update(listings).set({ services }).where(eq(listings.id, listingId));
      await indexListings(context, [{ ...listing, services }]);
    }
    return due.filter(({ service_id }) => !(running & serviceFlag(service_id)));
  });
}

/** Listings with a period that has started or ended since their flags last followed. */
export async function findDueListings({ db, now }: Context, limit: number): Promise<number[]> {
  const rows = await db()
    .select({ id: servicePeriods.listing_id })
    .from(servicePeriods)
    .where(lte(servicePeriods.due_at, new Date(now())))
    .orderBy(servicePeriods.due_at)
    .limit(limit);
  return [...new Set(rows.map(({ id }) => id))];
}
