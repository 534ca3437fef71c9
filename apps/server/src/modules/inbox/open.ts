import { CHAT_FAILURE, effectiveState, type GuestContact, MESSAGES } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { findSeller } from '../account';
import { findPublicListing, type ListingRow } from '../listing';
import { conversations, members } from './tables';

/** The listing, if somebody may be written to about it now. */
export async function getContactable(context: Context, id: number): Promise<ListingRow> {
  const listing = found(await findPublicListing(context, id));
  if (effectiveState(listing.state, listing.expires_at.getTime(), context.now()) !== 'active') {
    throw brokenRule(CHAT_FAILURE.expired, MESSAGES.expiredListing);
  }
  if (!(await findSeller(context, listing.user_id))) {
    throw brokenRule(CHAT_FAILURE.noSeller, 'Người đăng tin này không nhận tin nhắn tại đây.');
  }
  return listing;
}

type Buyer = { buyer_id: number } | { guest: GuestContact };

/** One conversation for each listing and buyer. Of two who race, the second finds the first's. */
export function findOrStartConversation(context: Context, listing: ListingRow, buyer: Buyer) {
  const { db } = context;

  return context.transaction(async () => {
    const [started] = await db()
      .insert(conversations)
      .values({
        ...buyer,
        listing_id: listing.id,
        seller_id: listing.user_id,
        is_anonymous: listing.is_anonymous,
        listing_title: listing.title,
        created_at: new Date(context.now()),
      })
      .onConflictDoNothing()
      .returning();

    if (started) {
      const { id: conversation_id, seller_id, buyer_id } = started;
      await db().insert(members).values({ conversation_id, user_id: seller_id, side: 'seller' });
      if (buyer_id) {
        await db().insert(members).values({ conversation_id, user_id: buyer_id, side: 'buyer' });
      }
      return { id: started.id, isNew: true };
    }

    const isTheirs =
      'guest' in buyer
        ? eq(conversations.guest, buyer.guest)
        : eq(conversations.buyer_id, buyer.buyer_id);
    const [known] = await db()
      .select({ id: conversations.id })
      .from(conversations)
      .where(and(eq(conversations.listing_id, listing.id), isTheirs));
    return { id: found(known).id, isNew: false };
  });
}
