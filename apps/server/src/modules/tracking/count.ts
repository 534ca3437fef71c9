import { vietnamDay } from '@chophien/domain';
import { and, inArray, ne, sql } from 'drizzle-orm';
import type { RequestContext } from '../../platform/http/handler';
import { keyedHash } from '../../platform/secrets';
import { isLive, listings } from '../listing';
import { type Counter, countedVisits, listingDays } from './tables';

/** Those that are live and not the caller's own. In order, so that parallel calls cannot deadlock. */
export async function keepCountable({ db, now, user }: RequestContext, ids: number[]) {
  const rows = await db()
    .select({ id: listings.id })
    .from(listings)
    .where(
      and(
        inArray(listings.id, ids),
        isLive(now()),
        user ? ne(listings.user_id, user.id) : undefined,
      ),
    )
    .orderBy(listings.id);
  return rows.map(({ id }) => id);
}

/** A user goes by their browser too, so that logging in does not make a second visitor. */
function namesOf({ user, address }: RequestContext, clientId?: string): string[] {
  const names = [];
  if (clientId) names.push(`client:${clientId}`);
  if (user) names.push(`user:${user.id}`);
  return names.length > 0 ? names : [`address:${address}`];
}

/** Adds one to today's counter of each listing that has not yet counted this visitor. */
export async function countOnce(
  context: RequestContext,
  counter: Counter,
  ids: number[],
  clientId?: string,
): Promise<void> {
  if (ids.length === 0) return;
  const day = vietnamDay(context.now());
  const visitors = namesOf(context, clientId).map((name) =>
    keyedHash(context.settings, `visit:${day}:${name}`),
  );

  await context.transaction(async () => {
    const added = await context
      .db()
      .insert(countedVisits)
      .values(
        ids.flatMap((listing_id) =>
          visitors.map((visitor) => ({ day, visitor, counter, listing_id })),
        ),
      )
      .onConflictDoNothing()
      .returning({ id: countedVisits.listing_id });
    const fresh = ids.filter(
      (id) => added.filter((row) => row.id === id).length === visitors.length,
    );
    if (fresh.length === 0) return;

    await context
      .db()
      .insert(listingDays)
      .values(fresh.map((listing_id) => ({ listing_id, day, [counter]: 1 })))
      .onConflictDoUpdate({
        target: [listingDays.listing_id, listingDays.day],
        set: { [counter]: sql`${listingDays[counter]} + 1` },
      });
  });
}
