import type { SellerRecord } from '@chophien/domain';
import { and, count, eq, ne, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { conversationReports, conversations } from '../inbox';
import { listingEvents } from '../lifecycle';
import { isLive, listings } from '../listing';

export async function findSellerRecord({ db, now }: Context, id: number): Promise<SellerRecord> {
  const [user] = await db().select().from(users).where(eq(users.id, id));
  const { full_name, created_at } = found(user);
  const isTheirs = eq(listings.user_id, id);

  const [rejections] = await db()
    .select({ count: count() })
    .from(listingEvents)
    .innerJoin(listings, eq(listings.id, listingEvents.listing_id))
    .where(and(isTheirs, eq(listingEvents.kind, 'reject')));
  const [violations] = await db()
    .select({ count: count() })
    .from(conversationReports)
    .innerJoin(conversations, eq(conversations.id, conversationReports.conversation_id))
    .where(
      and(
        eq(conversationReports.outcome, 'upheld'),
        ne(conversationReports.reporter_id, id),
        or(eq(conversations.seller_id, id), eq(conversations.buyer_id, id)),
      ),
    );

  return {
    id,
    name: full_name,
    joined_at: created_at.toISOString(),
    live: await db().$count(listings, and(isTheirs, isLive(now()))),
    rejections: rejections?.count ?? 0,
    violations: violations?.count ?? 0,
  };
}
