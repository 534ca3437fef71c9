import { DAY_MS } from '@chophien/domain';
import { lt, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { sendDueAlerts } from './alerts';
import { knownMatches } from './tables';

/** Several terms, so that a listing that is renewed is still known. */
const KNOWN_FOR_MS = 180 * DAY_MS;
const FORGOTTEN_PER_RUN = 50_000;

async function forgetOldMatches({ db, now }: Context): Promise<void> {
  const { user_id, listing_id, known_at } = knownMatches;
  const old = db()
    .select({ user_id, listing_id })
    .from(knownMatches)
    .where(lt(known_at, new Date(now() - KNOWN_FOR_MS)))
    .limit(FORGOTTEN_PER_RUN);
  await db().delete(knownMatches).where(sql`(${user_id}, ${listing_id}) in ${old}`);
}

export const savedSearchJobs = [
  defineJob({
    name: 'saved-search-alerts',
    cron: '* * * * *',
    run: (context) => sendDueAlerts(context),
  }),
  defineJob({ name: 'saved-search-sweep', cron: '17 * * * *', run: forgetOldMatches }),
];
