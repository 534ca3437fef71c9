import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { PersonalData } from '../../platform/personalData';
import { emptyListings } from '../lifecycle';
import { listings } from '../listing';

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

  async erase(context, userId) {
    await emptyListings(context, eq(listings.user_id, userId));
  },
};
