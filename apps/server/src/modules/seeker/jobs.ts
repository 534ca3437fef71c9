import { APPLICATION_STATUS, DAY_MS, REJECTED_APPLICATION_DAYS } from '@chophien/domain';
import { and, eq, inArray, lte, or } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { listings } from '../listing';
import { applications } from './tables';

const BATCH = 500;

/** Answers how many it erased. */
async function eraseBatch({ db, now }: Context): Promise<number> {
  const before = new Date(now() - REJECTED_APPLICATION_DAYS * DAY_MS);
  const due = db()
    .select({ id: applications.id })
    .from(applications)
    .innerJoin(listings, eq(listings.id, applications.listing_id))
    .where(
      or(
        eq(listings.is_emptied, true),
        and(
          eq(applications.status, APPLICATION_STATUS.rejected),
          lte(applications.status_changed_at, before),
        ),
      ),
    )
    .limit(BATCH);
  const erased = await db()
    .delete(applications)
    .where(inArray(applications.id, due))
    .returning({ id: applications.id });
  return erased.length;
}

/** Those that were rejected long enough ago, and those whose job is gone for good. */
export async function eraseOldApplications(context: Context): Promise<void> {
  let erased = BATCH;
  while (erased === BATCH) erased = await eraseBatch(context);
}

export const seekerJobs = [
  defineJob({
    name: 'erase-old-applications',
    cron: '25 * * * *',
    run: eraseOldApplications,
  }),
];
