import { and, eq, lte, not } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { lockUser } from '../account';
import { settleRank } from './rank';
import { loyaltySpends } from './tables';

const BATCH = 200;

/** Looks only at users with a purchase that has just grown too old, however long ago it last ran. */
export async function lowerLapsedRanks(context: Context): Promise<void> {
  const { db } = context;
  const isDue = and(
    not(loyaltySpends.lapsed),
    lte(loyaltySpends.counts_until, new Date(context.now())),
  );

  for (;;) {
    const due = await db()
      .select({ userId: loyaltySpends.user_id })
      .from(loyaltySpends)
      .where(isDue)
      .limit(BATCH);
    if (due.length === 0) return;

    for (const userId of new Set(due.map((row) => row.userId))) {
      await context.transaction(async () => {
        await lockUser(context, userId);
        await db()
          .update(loyaltySpends)
          .set({ lapsed: true })
          .where(and(eq(loyaltySpends.user_id, userId), isDue));
        await settleRank(context, userId);
      });
    }
  }
}

export const loyaltyJobs = [
  // Not at night, when a mail would wake its reader.
  defineJob({ name: 'lower-ranks', cron: '20 7-22 * * *', run: lowerLapsedRanks }),
];
