import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { decideStreet } from '../place';
import { findIds, indexListings } from '../search';

/** Far more than use a street that is only proposed. */
const MOST_LISTINGS = 1000;

/** Search documents hold a street's name, so those of its listings are written again. */
export function decideStreetOfListings(
  context: Context,
  { id, ...decision }: { id: number; approve: boolean; name?: string },
): Promise<void> {
  return context.transaction(async () => {
    const ids = await findIds(context, { street_id: id }, MOST_LISTINGS);
    const rows = await context
      .db()
      .select()
      .from(listings)
      .where(inArray(listings.id, ids))
      .orderBy(listings.id)
      .for('no key update');

    await decideStreet(context, id, decision);
    await indexListings(context, rows);
  });
}
