import { and, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { memberIdsOf } from '../agentLink';
import { listings } from '../listing';

/** An agent may do with its members' listings all that they may. */
export const ownsListings: Owns = async (context, userId, ids) => {
  const sellerIds = [userId, ...(await memberIdsOf(context, userId))];
  const isTheirs = and(inArray(listings.user_id, sellerIds), inArray(listings.id, ids));
  return (await context.db().$count(listings, isTheirs)) === ids.length;
};
