import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { listings } from '../listing';

export const ownsListings: Owns = async ({ db }, userId, ids) =>
  (await db().$count(listings, and(eq(listings.user_id, userId), inArray(listings.id, ids)))) ===
  ids.length;
