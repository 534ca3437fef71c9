import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { candidatePurchases } from '../candidate';

const { buyer_id, seeker_id, invoice_id, bought_at } = candidatePurchases;

/** Applicants and candidates are other people, so a recruiter's download names none of them. */
export const recruiterPersonalData: PersonalData = {
  async export({ db }, userId) {
    return {
      candidates_bought: await db()
        .select({ invoice_id, bought_at })
        .from(candidatePurchases)
        .where(eq(buyer_id, userId))
        .orderBy(bought_at),
      own_contact_opened: await db()
        .select({ bought_at })
        .from(candidatePurchases)
        .where(eq(seeker_id, userId))
        .orderBy(bought_at),
    };
  },

  async erase({ db }, userId) {
    await db().delete(candidatePurchases).where(eq(buyer_id, userId));
    await db().update(candidatePurchases).set({ seeker_id: null }).where(eq(seeker_id, userId));
  },
};
