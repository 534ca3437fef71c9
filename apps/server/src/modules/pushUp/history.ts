import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { pushUps } from './tables';

export async function recordPush(
  { db, now }: Context,
  push: Omit<typeof pushUps.$inferInsert, 'created_at'>,
): Promise<void> {
  await db()
    .insert(pushUps)
    .values({ ...push, created_at: new Date(now()) });
}

export async function findPushByRequest({ db }: Context, userId: number, requestId: string) {
  const [push] = await db()
    .select()
    .from(pushUps)
    .where(and(eq(pushUps.user_id, userId), eq(pushUps.request_id, requestId)));
  return push;
}

export async function findLastPushTime({ db }: Context, listingId: number): Promise<number | null> {
  const [push] = await db()
    .select({ created_at: pushUps.created_at })
    .from(pushUps)
    .where(and(eq(pushUps.listing_id, listingId), eq(pushUps.outcome, 'pushed')))
    .orderBy(desc(pushUps.id))
    .limit(1);
  return push?.created_at.getTime() ?? null;
}

export async function listPushes(
  { db }: Context,
  { id, limit, offset }: { id: number; limit: number; offset: number },
) {
  const ofListing = eq(pushUps.listing_id, id);
  const rows = await db()
    .select()
    .from(pushUps)
    .where(ofListing)
    .orderBy(desc(pushUps.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
    total: await db().$count(pushUps, ofListing),
  };
}
