import { DAY_MS, type ListingDay, type ListingFigures, vietnamDay } from '@chophien/domain';
import { and, gte, inArray, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { leadStates, listingDays, listingLeads } from './tables';

export const NO_FIGURES: ListingFigures = { impressions: 0, views: 0, contacts: 0 };

const total = (counted: SQLWrapper) => sql`sum(${counted})`.mapWith(Number);

/** A `login` only says that a guest was asked to log in; the call that follows is the contact. */
const SUMS = {
  impressions: total(listingDays.impressions),
  views: total(listingDays.views),
  contacts: total(sql`${listingDays.calls} + ${listingDays.chats}`),
};

/** Each listing's figures over its whole life. */
export async function figuresOf({ db }: Context, ids: number[]) {
  const rows = await db()
    .select({ id: listingDays.listing_id, ...SUMS })
    .from(listingDays)
    .where(inArray(listingDays.listing_id, ids))
    .groupBy(listingDays.listing_id);
  return new Map(rows.map(({ id, ...figures }) => [id, figures]));
}

/** The listings' figures together, for each of the last `count` days, oldest first. */
export async function daysOf(
  context: Context,
  ids: number[],
  count: number,
): Promise<ListingDay[]> {
  const now = context.now();
  const dayAt = (index: number) => vietnamDay(now - (count - 1 - index) * DAY_MS);
  const rows = await context
    .db()
    .select({ day: listingDays.day, ...SUMS })
    .from(listingDays)
    .where(and(inArray(listingDays.listing_id, ids), gte(listingDays.day, dayAt(0))))
    .groupBy(listingDays.day);

  return Array.from({ length: count }, (_, index) => {
    const day = dayAt(index);
    return rows.find((row) => row.day === day) ?? { day, ...NO_FIGURES };
  });
}

export async function forgetTracking({ db }: Context, ids: number[]): Promise<void> {
  for (const table of [listingDays, listingLeads, leadStates]) {
    await db().delete(table).where(inArray(table.listing_id, ids));
  }
}
