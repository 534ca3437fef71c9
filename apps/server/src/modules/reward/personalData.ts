import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { monthlyClaims, rewardClaims } from './tables';

export const rewardPersonalData: PersonalData = {
  export: async ({ db }, userId) => ({
    monthly_push_ups: await db()
      .select({ month: monthlyClaims.month, count: monthlyClaims.count })
      .from(monthlyClaims)
      .where(eq(monthlyClaims.user_id, userId))
      .orderBy(monthlyClaims.month),
    rewards: await db()
      .select({ period_id: rewardClaims.period_id, claimed_at: rewardClaims.created_at })
      .from(rewardClaims)
      .where(eq(rewardClaims.user_id, userId))
      .orderBy(rewardClaims.period_id),
  }),

  // Claims of rewards stay with the purchases that earned them, or those could be claimed again.
  async erase({ db }, userId) {
    await db().delete(monthlyClaims).where(eq(monthlyClaims.user_id, userId));
  },
};
