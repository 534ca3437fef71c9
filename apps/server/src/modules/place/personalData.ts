import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { streetProposers, streets } from './tables';

/** A street stays when its proposer leaves. */
export const placePersonalData: PersonalData = {
  export: ({ db }, userId) =>
    db()
      .select({ name: streets.name, district_id: streets.district_id, status: streets.status })
      .from(streetProposers)
      .innerJoin(streets, eq(streets.id, streetProposers.street_id))
      .where(eq(streetProposers.user_id, userId)),

  async erase({ db }, userId) {
    await db().delete(streetProposers).where(eq(streetProposers.user_id, userId));
  },
};
