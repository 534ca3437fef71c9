import { buyPushUpsUrl, isPushOnTime } from '@chophien/domain';
import { and, eq, lte, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { ListingRow } from '../listing';
import { notify } from '../notification';
import { recordPush } from './history';
import { spendPush, withListingAndPayer } from './push';
import { findSchedule, nextTurn } from './schedules';
import { type PushScheduleRow, pushSchedules } from './tables';

const BATCH = 100;

function findDue({ db, now }: Context, exceptIds: number[]) {
  return db()
    .select()
    .from(pushSchedules)
    .where(
      and(
        lte(pushSchedules.next_at, new Date(now())),
        notInArray(pushSchedules.listing_id, exceptIds),
      ),
    )
    .orderBy(pushSchedules.next_at)
    .limit(BATCH);
}

/** Such a listing may come back months later, and must not then start spending by itself. */
function isOver({ state, expires_at }: ListingRow, now: number): boolean {
  return state === 'deleted' || expires_at.getTime() <= now;
}

function tellNoneLeft(context: Context, userId: number, listing: ListingRow) {
  return notify(context, {
    user_id: userId,
    kind: 'money',
    title: 'Bạn đã hết lượt đẩy tin',
    body: `Tin “${listing.title}” chưa được đẩy theo lịch. Lịch sẽ chạy tiếp khi bạn có thêm lượt.`,
    url: buyPushUpsUrl(listing),
  });
}

function takeTurn(context: Context, { listing_id, user_id }: PushScheduleRow): Promise<void> {
  const by = { listingId: listing_id, userId: user_id };

  return withListingAndPayer(context, by, async (listing) => {
    const now = context.now();
    // Read again under the lock: another worker may have taken this turn.
    const schedule = await findSchedule(context, listing_id);
    if (schedule?.user_id !== user_id || !schedule.next_at || +schedule.next_at > now) return;

    const outcome = isPushOnTime(schedule, now)
      ? await spendPush(context, listing, user_id)
      : 'missed';
    // The next turn is counted from now, so turns that were missed never pile up.
    const next_at = isOver(listing, now) ? null : nextTurn(schedule, now);
    await context
      .db()
      .update(pushSchedules)
      .set({ next_at, last_outcome: outcome })
      .where(eq(pushSchedules.listing_id, listing_id));

    if (outcome !== 'pushed' && outcome === schedule.last_outcome) return;
    await recordPush(context, { listing_id, user_id, is_scheduled: true, outcome });
    if (outcome === 'none_left') await tellNoneLeft(context, user_id, listing);
  });
}

/** Gives every schedule that is due one turn. Any number of workers may run it at once. */
export async function runPushSchedules(context: Context): Promise<void> {
  const failures = new Map<number, unknown>();
  let due: PushScheduleRow[];
  do {
    due = await findDue(context, [...failures.keys()]);
    for (const schedule of due) {
      // One listing's fault must not cost all the others their turn.
      await takeTurn(context, schedule).catch((error) => failures.set(schedule.listing_id, error));
    }
  } while (due.length === BATCH && failures.size < BATCH);

  if (failures.size > 0) throw [...failures.values()][0];
}
