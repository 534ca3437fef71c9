import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { PersonalData } from '../../platform/personalData';
import { listings } from '../listing';
import { indexListings } from '../search';

/** A number that its owner has given up may soon ring at a stranger's. */
export async function replaceListedPhone(
  { db }: Context,
  userId: number,
  removed: string,
  phone: string,
): Promise<void> {
  await db()
    .update(listings)
    .set({ phone })
    .where(and(eq(listings.user_id, userId), eq(listings.phone, removed)));
}

export const listingPersonalData: PersonalData = {
  async export({ db }, userId) {
    const rows = await db()
      .select()
      .from(listings)
      .where(eq(listings.user_id, userId))
      .orderBy(listings.id);
    return rows.map(({ dedupe_key, ...listing }) => listing);
  },

  // The rows stay, since payments and other people's conversations refer to them.
  async erase(context, userId) {
    const emptied = await context
      .db()
      .update(listings)
      .set({
        state: 'deleted',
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
      })
      .where(eq(listings.user_id, userId))
      .returning();
    if (emptied.length > 0) await indexListings(context, emptied);
  },
};
