import type { ContactType, LeadState } from '@chophien/domain';
import { and, countDistinct, desc, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/http/apiError';
import { leadStates, listingLeads } from './tables';

/** A page of the users who made contact about a listing, the latest first. */
export async function findLeads(
  { db }: Context,
  listingId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const { listing_id, user_id, type } = listingLeads;
  const contacted_at = sql`max(${listingLeads.contacted_at})`.mapWith(listingLeads.contacted_at);

  const rows = await db()
    .select({
      user_id,
      contacted_at,
      types: sql<ContactType[]>`array_agg(${type}::int order by ${type})`,
      state: leadStates.state,
    })
    .from(listingLeads)
    .leftJoin(
      leadStates,
      and(eq(leadStates.listing_id, listing_id), eq(leadStates.user_id, user_id)),
    )
    .where(eq(listing_id, listingId))
    .groupBy(user_id, leadStates.state)
    .orderBy(desc(contacted_at), user_id)
    .limit(limit)
    .offset(offset);
  const [counted] = await db()
    .select({ total: countDistinct(user_id) })
    .from(listingLeads)
    .where(eq(listing_id, listingId));

  return { rows, total: counted?.total ?? 0 };
}

export async function saveLeadState(
  { db }: Context,
  lead: { listing_id: number; user_id: number; state: LeadState },
): Promise<void> {
  const contacts = await db().$count(
    listingLeads,
    and(eq(listingLeads.listing_id, lead.listing_id), eq(listingLeads.user_id, lead.user_id)),
  );
  if (contacts === 0) throw notFound();

  await db()
    .insert(leadStates)
    .values(lead)
    .onConflictDoUpdate({
      target: [leadStates.listing_id, leadStates.user_id],
      set: { state: lead.state },
    });
}
