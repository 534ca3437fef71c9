import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { deposits } from './tables';

export const ownsDeposits: Owns = async ({ db }, userId, ids) => {
  const owned = and(eq(deposits.user_id, userId), inArray(deposits.id, ids));
  return (await db().$count(deposits, owned)) === ids.length;
};
