import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { lockUser } from '../account';
import { hasPage, listings } from '../listing';
import { favorites } from './tables';

async function knownPrices({ db }: Context, ids: number[]) {
  const rows = await db()
    .select({
      id: listings.id,
      known_price: listings.price,
      known_unit: listings.price_unit,
      known_currency: listings.currency,
    })
    .from(listings)
    .where(inArray(listings.id, ids));
  return new Map(rows.map(({ id, ...known }) => [id, known]));
}

export async function saveFavorites(context: Context, user_id: number, ids: number[]) {
  if (ids.length === 0) return;
  const saved_at = new Date(context.now());

  await context.transaction(async () => {
    // Two devices that merge the same listings in different orders would otherwise deadlock.
    await lockUser(context, user_id);
    const prices = await knownPrices(context, ids);
    await context
      .db()
      .insert(favorites)
      .values(ids.map((id) => ({ ...prices.get(id), user_id, listing_id: id, saved_at })))
      .onConflictDoNothing();
  });
}

export async function deleteFavorite({ db }: Context, userId: number, listingId: number) {
  await db()
    .delete(favorites)
    .where(and(eq(favorites.user_id, userId), eq(favorites.listing_id, listingId)));
}

/** The saved listings that still have a page, oldest first. */
export async function listFavoriteIds({ db }: Context, userId: number): Promise<number[]> {
  const rows = await db()
    .select({ id: listings.id })
    .from(favorites)
    .innerJoin(listings, eq(listings.id, favorites.listing_id))
    .where(and(eq(favorites.user_id, userId), hasPage()))
    .orderBy(favorites.position);
  return rows.map(({ id }) => id);
}
