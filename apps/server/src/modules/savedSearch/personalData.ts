import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listSearches } from './queries';
import { knownMatches, savedSearches } from './tables';

export const savedSearchPersonalData: PersonalData = {
  async export(context, userId) {
    const searches = await listSearches(context, userId);
    return searches.map(({ name, filters, alert, created_at, opened_at }) => ({
      name,
      filters,
      alert,
      created_at: created_at.toISOString(),
      opened_at: opened_at.toISOString(),
    }));
  },

  async erase({ db }, userId) {
    await db().delete(savedSearches).where(eq(savedSearches.user_id, userId));
    await db().delete(knownMatches).where(eq(knownMatches.user_id, userId));
  },
};
