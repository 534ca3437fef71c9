import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { favorites } from './tables';

export const favoritePersonalData: PersonalData = {
  export: ({ db }, userId) =>
    db()
      .select({ listing_id: favorites.listing_id, saved_at: favorites.saved_at })
      .from(favorites)
      .where(eq(favorites.user_id, userId))
      .orderBy(favorites.position),

  async erase({ db }, userId) {
    await db().delete(favorites).where(eq(favorites.user_id, userId));
  },
};
