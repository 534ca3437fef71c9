import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { deleteSeekerProfile, findSeekerProfile } from './profiles';
import { applications, appliedJobs } from './tables';

export const seekerPersonalData: PersonalData = {
  async export(context, userId) {
    const { db } = context;
    const applied = await db().select().from(appliedJobs).where(eq(appliedJobs.user_id, userId));
    return {
      profile: await findSeekerProfile(context, userId),
      applications: await db()
        .select()
        .from(applications)
        .where(eq(applications.user_id, userId))
        .orderBy(applications.id),
      applied_listing_ids: applied.map(({ listing_id }) => listing_id),
    };
  },

  async erase(context, userId) {
    await deleteSeekerProfile(context, userId);
    await context.db().delete(applications).where(eq(applications.user_id, userId));
    await context.db().delete(appliedJobs).where(eq(appliedJobs.user_id, userId));
  },
};
