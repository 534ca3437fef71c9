import { DAY_MS, NOTIFICATION_LIFETIME_DAYS, type UserNotification } from '@chophien/domain';
import { and, desc, eq, isNull, lte, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { announce } from '../../platform/live';
import { notifications } from './tables';

export function present(row: typeof notifications.$inferSelect): UserNotification {
  const { id, kind, title, body, url, read_at, created_at } = row;
  return { id, kind, title, body, url, is_read: !!read_at, created_at: created_at.toISOString() };
}

export const isOwn = (userId: number) => eq(notifications.user_id, userId);
const isUnread = (userId: number) => and(isOwn(userId), isNull(notifications.read_at));

export async function countUnreadNotifications({ db }: Context, userId: number): Promise<number> {
  return db().$count(notifications, isUnread(userId));
}

export async function listNotifications(
  context: Context,
  userId: number,
  { unread_only, offset, limit }: { unread_only: boolean; offset: number; limit: number },
) {
  const rows = await context
    .db()
    .select()
    .from(notifications)
    .where(unread_only ? isUnread(userId) : isOwn(userId))
    .orderBy(desc(notifications.id))
    .offset(offset)
    .limit(limit);
  const unread = await countUnreadNotifications(context, userId);
  const total = unread_only ? unread : await context.db().$count(notifications, isOwn(userId));
  return { items: rows.map(present), total, unread };
}

export async function findNotification({ db }: Context, id: number) {
  const [row] = await db().select().from(notifications).where(eq(notifications.id, id));
  return row && present(row);
}

export async function markRead(context: Context, userId: number, which?: SQL): Promise<void> {
  const marked = await context
    .db()
    .update(notifications)
    .set({ read_at: new Date(context.now()) })
    .where(and(isUnread(userId), which))
    .returning({ id: notifications.id });
  if (marked.length > 0) await announce(context, userId, { type: 'notification' });
}

/** For a user who went to the page by another way. */
export function markReadByUrl(context: Context, userId: number, url: string): Promise<void> {
  return markRead(context, userId, eq(notifications.url, url));
}

export async function removeNotification(context: Context, userId: number, id: number) {
  await context.db().delete(notifications).where(eq(notifications.id, id));
  await announce(context, userId, { type: 'notification' });
}

export async function sweepNotifications({ db, now }: Context): Promise<void> {
  const oldest = new Date(now() - NOTIFICATION_LIFETIME_DAYS * DAY_MS);
  await db().delete(notifications).where(lte(notifications.created_at, oldest));
}
