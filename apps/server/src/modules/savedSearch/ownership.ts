import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { savedSearches } from './tables';

export const ownsSavedSearches: Owns = async ({ db }, userId, ids) => {
  const isOwn = and(eq(savedSearches.user_id, userId), inArray(savedSearches.id, ids));
  return (await db().$count(savedSearches, isOwn)) === ids.length;
};
