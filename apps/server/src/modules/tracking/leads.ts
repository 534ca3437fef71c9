import type { ContactType } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { PersonalData } from '../../platform/personalData';
import { leadStates, listingLeads } from './tables';

interface Lead {
  listing_id: number;
  user_id: number;
  type: ContactType;
}

export async function recordLead({ db, now }: Context, lead: Lead): Promise<void> {
  const contacted_at = new Date(now());
  await db()
    .insert(listingLeads)
    .values({ ...lead, contacted_at })
    .onConflictDoUpdate({
      target: [listingLeads.listing_id, listingLeads.user_id, listingLeads.type],
      set: { contacted_at },
    });
}

export const trackingPersonalData: PersonalData = {
  async export({ db }, userId) {
    const rows = await db()
      .select()
      .from(listingLeads)
      .where(eq(listingLeads.user_id, userId))
      .orderBy(listingLeads.contacted_at);
    return rows.map(({ listing_id, type, contacted_at }) => ({
      listing_id,
      type,
      contacted_at: contacted_at.toISOString(),
    }));
  },

  async erase({ db }, userId) {
    await db().delete(leadStates).where(eq(leadStates.user_id, userId));
    await db().delete(listingLeads).where(eq(listingLeads.user_id, userId));
  },
};
