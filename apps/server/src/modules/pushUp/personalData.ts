import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { pushSchedules, pushUps } from './tables';

export const pushUpPersonalData: PersonalData = {
  export: async ({ db }, userId) => ({
    schedules: await db()
      .select({
        listing_id: pushSchedules.listing_id,
        days: pushSchedules.days,
        hours: pushSchedules.hours,
        next_at: pushSchedules.next_at,
      })
      .from(pushSchedules)
      .where(eq(pushSchedules.user_id, userId))
      .orderBy(pushSchedules.listing_id),
    history: await db()
      .select({
        listing_id: pushUps.listing_id,
        outcome: pushUps.outcome,
        created_at: pushUps.created_at,
      })
      .from(pushUps)
      .where(eq(pushUps.user_id, userId))
      .orderBy(pushUps.id),
  }),

  async erase({ db }, userId) {
    await db().delete(pushSchedules).where(eq(pushSchedules.user_id, userId));
    await db().delete(pushUps).where(eq(pushUps.user_id, userId));
  },
};
