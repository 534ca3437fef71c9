import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { lockUser } from '../account';
import { hasPage, listings } from '../listing';
import { favorites } from './tables';

export async function saveFavorites(context: Context, user_id: number, ids: number[]) {
  if (ids.length === 0) return;
  const saved_at = new Date(context.now());

  await context.transaction(async () => {
    // Two devices that merge the same listings in different orders would otherwise deadlock.
    await lockUser(context, user_id);
    await context
      .db()
      .insert(favorites)
      .values(ids.map((listing_id) => ({ user_id, listing_id, saved_at })))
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
