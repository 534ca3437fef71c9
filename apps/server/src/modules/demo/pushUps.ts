import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@chophien/domain';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings } from '../listing';
import { allowancesOf } from '../promotion';
import { pushNow, saveSchedule } from '../pushUp';
import type { Demo } from './demo';

const HOURS_AGO = [46, 30, 21];
const WORKDAY_EVENINGS = { days: [1, 2, 3, 4, 5], hours: [20] };

/** Spends a few of the regular's push-ups on the listing that has services, and gives it a schedule. */
export async function fillPushUps(context: Context, { regularId }: Demo): Promise<void> {
  const [listing] = await context
    .db()
    .select()
    .from(listings)
    .where(and(eq(listings.user_id, regularId), isLive(context.now())))
    .orderBy(desc(listings.services), listings.published_at)
    .limit(1);
  if (!listing) return;

  const by = { listingId: listing.id, userId: regularId };
  for (const hours of HOURS_AGO) {
    const time = context.now() - hours * HOUR_MS;
    const then = { ...context, now: () => time };
    if (time > listing.pushed_at.getTime() && (await allowancesOf(then, regularId)).push_up > 0) {
      await pushNow(then, { ...by, requestId: randomUUID() });
    }
  }
  await saveSchedule(context, by, WORKDAY_EVENINGS);
}
