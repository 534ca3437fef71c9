import { and, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { isOwn } from './queries';
import { notifications } from './tables';

export const ownsNotifications: Owns = async ({ db }, userId, ids) => {
  const owned = and(isOwn(userId), inArray(notifications.id, ids));
  return (await db().$count(notifications, owned)) === ids.length;
};
