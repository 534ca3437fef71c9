import { inArray, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { forgetListings } from '../screening';
import { indexListings } from '../search';
import { listingEvents } from './tables';

/**
 * Takes away for good what listings said, and their history, and answers their ids. The rows stay,
 * since payments and other people's conversations refer to them.
 */
export async function emptyListings(context: Context, which: SQL): Promise<number[]> {
  const emptied = await context
    .db()
    .update(listings)
    .set({
      state: 'deleted',
      deleted_at: null,
      is_emptied: true,
      title: 'Tin đã xóa',
      body: '',
      attributes: {},
      ward_id: null,
      new_ward_id: null,
      street_id: null,
      project_id: null,
      photo_ids: [],
      video_url: null,
      contact_name: '',
      phone: null,
      review_note: null,
    })
    .where(which)
    .returning();
  const ids = emptied.map(({ id }) => id);
  if (ids.length === 0) return ids;

  await context.db().delete(listingEvents).where(inArray(listingEvents.listing_id, ids));
  await forgetListings(context, ids);
  await indexListings(context, emptied);
  return ids;
}
