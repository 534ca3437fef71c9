import { REPORT_REASONS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listingReports } from './tables';

export const reportPersonalData: PersonalData = {
  async export({ db }, userId) {
    const rows = await db()
      .select()
      .from(listingReports)
      .where(eq(listingReports.user_id, userId))
      .orderBy(listingReports.id);
    return rows.map(({ listing_id, reason_id, note, reported_at }) => ({
      listing_id,
      reason: REPORT_REASONS.find(({ id }) => id === reason_id)?.name,
      note,
      reported_at: reported_at.toISOString(),
    }));
  },

  async erase({ db }, userId) {
    await db().delete(listingReports).where(eq(listingReports.user_id, userId));
  },
};
