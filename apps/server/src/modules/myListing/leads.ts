import type { ListingLead } from '@chophien/domain';
import { and, eq, gt, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import { conversations } from '../inbox';
import { findLeads } from '../tracking';

/** A lead's phone is never shown: looking at a seller's number is no consent to give one's own. */
export async function leadsOf(
  context: Context,
  viewerId: number,
  listingId: number,
  page: { limit: number; offset: number },
) {
  const { rows, total } = await findLeads(context, listingId, page);
  const userIds = rows.map(({ user_id }) => user_id);
  const people = await findPeople(context, userIds);
  const chats = await context
    .db()
    .select({ id: conversations.id, buyer_id: conversations.buyer_id })
    .from(conversations)
    .where(
      and(
        eq(conversations.listing_id, listingId),
        // An agent cannot open its member's conversations.
        eq(conversations.seller_id, viewerId),
        inArray(conversations.buyer_id, userIds),
        // One that was opened but never written in is the buyer's own business.
        gt(conversations.last_number, 0),
      ),
    );

  const items = rows.map(({ user_id, types, contacted_at, state }): ListingLead => {
    const person = people.get(user_id);
    return {
      user_id,
      name: person?.name ?? '',
      avatar_url: person?.avatar_url ?? null,
      types,
      contacted_at: contacted_at.toISOString(),
      state: state ?? 'new',
      conversation_id: chats.find(({ buyer_id }) => buyer_id === user_id)?.id ?? null,
    };
  });
  return { items, total };
}
