import { nextPushTime, PUSH_UP_REFUSAL, type PushStatus, type PushTimes } from '@chophien/domain';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { actingFor } from '../agentLink';
import { isLive, listings } from '../listing';
import { allowancesOf } from '../promotion';
import { withListingAndPayer } from './push';
import { pushSchedules } from './tables';

interface Scheduler {
  listingId: number;
  userId: number;
}

export async function findSchedule({ db }: Context, listingId: number) {
  const [row] = await db()
    .select()
    .from(pushSchedules)
    .where(eq(pushSchedules.listing_id, listingId));
  return row;
}

export function nextTurn(times: PushTimes, now: number): Date | null {
  const time = nextPushTime(times, now);
  return time === null ? null : new Date(time);
}

export function saveSchedule(context: Context, by: Scheduler, times: PushTimes): Promise<void> {
  return withListingAndPayer(context, by, async (listing) => {
    // An unlinking that took the lock first has already removed this agent's schedules.
    await actingFor(context, by.userId, listing.user_id);
    const schedule = {
      user_id: by.userId,
      days: [...times.days],
      hours: [...times.hours],
      next_at: nextTurn(times, context.now()),
      last_outcome: null,
    };
    await context
      .db()
      .insert(pushSchedules)
      .values({ listing_id: by.listingId, ...schedule })
      .onConflictDoUpdate({ target: pushSchedules.listing_id, set: schedule });
  });
}

export function switchSchedule(context: Context, by: Scheduler, enabled: boolean): Promise<void> {
  return withListingAndPayer(context, by, async () => {
    if (!enabled) {
      await context
        .db()
        .update(pushSchedules)
        .set({ next_at: null })
        .where(eq(pushSchedules.listing_id, by.listingId));
      return;
    }

    const schedule = await findSchedule(context, by.listingId);
    if (!schedule) {
      throw brokenRule(PUSH_UP_REFUSAL.noSchedule, 'Bạn hãy chọn ngày và giờ đẩy tin trước.');
    }
    if (schedule.next_at === null) await saveSchedule(context, by, schedule);
  });
}

export async function pushStatusOf(context: Context, by: Scheduler): Promise<PushStatus> {
  const schedule = await findSchedule(context, by.listingId);
  const { push_up } = await allowancesOf(context, by.userId);
  const [listing] = await context
    .db()
    .select({ is_live: sql<boolean>`${isLive(context.now())}` })
    .from(listings)
    .where(eq(listings.id, by.listingId));

  return {
    push_ups_left: push_up,
    is_live: listing?.is_live ?? false,
    schedule: schedule ? { ...schedule, next_at: schedule.next_at?.toISOString() ?? null } : null,
  };
}
