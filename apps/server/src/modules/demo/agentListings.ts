import { CATEGORY } from '@chophien/domain';
import { and, eq, inArray, isNull, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { readUser, users } from '../account';
import { conversations } from '../inbox';
import { recordEvent } from '../lifecycle';
import { isLive, listings } from '../listing';
import { indexListings } from '../search';
import type { Demo } from './demo';
import { fillFigures, fillLeads } from './myListingsFigures';

const CITY_ID = 79;
const TRADES = [CATEGORY.property, CATEGORY.car, CATEGORY.motorbike];
const LISTINGS_EACH = 4;

/** Ordinary listings that no other part of the demo has a story about. */
function findSpare({ db, now }: Context, { listingIds }: Demo, limit: number) {
  const middle = listingIds.slice(listingIds.length * 0.4, listingIds.length * 0.8);
  const talkedAbout = db().select({ id: conversations.listing_id }).from(conversations);
  return db()
    .select({ id: listings.id })
    .from(listings)
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(
      and(
        inArray(listings.id, middle),
        notInArray(listings.id, talkedAbout),
        inArray(listings.category_id, TRADES),
        eq(listings.city_id, CITY_ID),
        eq(listings.services, 0),
        eq(listings.is_anonymous, false),
        isLive(now()),
        isNull(users.password_hash),
      ),
    )
    .orderBy(listings.id)
    .limit(limit);
}

/** Hands a few listings to the agent and to each member, all of them posted by the agent. */
export async function fillAgentListings(context: Context, demo: Demo, memberIds: number[]) {
  const sellerIds = [demo.agentId, ...memberIds];
  const spare = await findSpare(context, demo, sellerIds.length * LISTINGS_EACH);

  for (const [index, { id }] of spare.entries()) {
    const seller = await readUser(context, found(sellerIds[index % sellerIds.length]));
    const [row] = await context
      .db()
      .update(listings)
      .set({ user_id: seller.id, contact_name: seller.full_name, phone: seller.phone })
      .where(eq(listings.id, id))
      .returning();
    const listing = found(row);
    await indexListings(context, [listing]);

    const posted = { ...context, now: () => listing.published_at.getTime() };
    await recordEvent(posted, id, { kind: 'post', actorId: demo.agentId });
    await fillFigures(context, listing, context.now());
    await fillLeads(context, listing, context.now());
  }
}
