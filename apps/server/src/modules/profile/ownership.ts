import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { sessions } from '../account';

export const ownsLogins: Owns = async ({ db }, userId, ids) =>
  (await db().$count(sessions, and(eq(sessions.user_id, userId), inArray(sessions.id, ids)))) ===
  ids.length;
