import { isTimeForDailyAlerts, MINUTE_MS } from '@chophien/domain';
import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { claimMatches } from './matches';
import { changeSearch } from './queries';
import { lookedUpTo, nextCheckAt, PAUSE_AFTER_ALERT_MS } from './schedule';
import { savedSearches } from './tables';
import { tellOfMatches } from './tell';

const SEARCHES_PER_RUN = 500;
const RETRY_AFTER_MS = 5 * MINUTE_MS;

function isDue(now: number) {
  return and(
    lte(savedSearches.next_check_at, new Date(now)),
    isTimeForDailyAlerts(now) ? undefined : eq(savedSearches.alert, 'instant'),
  );
}

/** The claim, the notification and the next time are committed together, or not at all. */
function checkSearch(context: Context, id: number): Promise<void> {
  return context.transaction(async () => {
    const now = context.now();
    const [search] = await context
      .db()
      .select()
      .from(savedSearches)
      .where(and(eq(savedSearches.id, id), isDue(now)))
      .for('update', { skipLocked: true });
    if (!search) return;

    const ids = await claimMatches(context, search);
    await tellOfMatches(context, search, ids);
    await changeSearch(context, id, {
      alerts_after: lookedUpTo(search, now),
      next_check_at: nextCheckAt(search.alert, ids.length > 0 ? now + PAUSE_AFTER_ALERT_MS : now),
    });
  });
}

async function putOff(context: Context, id: number): Promise<void> {
  const now = context.now();
  await context
    .db()
    .update(savedSearches)
    .set({ next_check_at: new Date(now + RETRY_AFTER_MS) })
    .where(and(eq(savedSearches.id, id), isDue(now)));
}

/** Checks the searches that have waited longest. The rest come first in the next run. */
export async function sendDueAlerts(context: Context, limit = SEARCHES_PER_RUN): Promise<void> {
  const due = await context
    .db()
    .select({ id: savedSearches.id })
    .from(savedSearches)
    .where(isDue(context.now()))
    .orderBy(savedSearches.next_check_at, savedSearches.id)
    .limit(limit);

  for (const { id } of due) {
    try {
      await checkSearch(context, id);
    } catch (error) {
      context.log.error({ error, saved_search_id: id }, 'A saved search could not be checked');
      await putOff(context, id);
    }
  }
}
