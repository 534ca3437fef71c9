import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listingEvents } from '../lifecycle';
import { listings } from '../listing';
import { forgetTracking } from '../tracking';

export const myListingPersonalData: PersonalData = {
  async export({ db }, userId) {
    const { listing_id, kind, note, created_at } = listingEvents;
    const rows = await db()
      .select({ listing_id, kind, note, created_at })
      .from(listingEvents)
      .innerJoin(listings, eq(listings.id, listing_id))
      .where(eq(listings.user_id, userId))
      .orderBy(listingEvents.id);
    return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
  },

  // The history goes when the listings are emptied.
  async erase(context, userId) {
    const rows = await context
      .db()
      .select({ id: listings.id })
      .from(listings)
      .where(eq(listings.user_id, userId));
    await forgetTracking(
      context,
      rows.map(({ id }) => id),
    );
  },
};
