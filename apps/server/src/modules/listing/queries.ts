import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings } from './tables';
import { hasPage } from './visibility';

async function findOne({ db }: Context, where: SQL | undefined): Promise<ListingRow | undefined> {
  const [row] = await db().select().from(listings).where(where);
  return row;
}

/** In any state. */
export function findListing(context: Context, id: number) {
  return findOne(context, eq(listings.id, id));
}

export function findPublicListing(context: Context, id: number) {
  return findOne(context, and(eq(listings.id, id), hasPage()));
}

export function findListingByDedupeKey(context: Context, key: string) {
  return findOne(context, eq(listings.dedupe_key, key));
}

/** Those of the ids that have a page, once each, in the order given. */
export async function keepPublicIds({ db }: Context, ids: number[]): Promise<number[]> {
  const rows = await db()
    .select({ id: listings.id })
    .from(listings)
    .where(and(inArray(listings.id, ids), hasPage()));
  const known = new Set(rows.map(({ id }) => id));
  return [...new Set(ids)].filter((id) => known.has(id));
}
