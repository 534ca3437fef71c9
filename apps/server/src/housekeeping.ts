import { sql } from 'drizzle-orm';
import { sweepSessions } from './modules/account';
import { sweepDeliveries } from './modules/delivery';
import { sweepNotifications } from './modules/notification';
import { sweepOtps } from './modules/otp';
import { defineJob } from './platform/jobs';
import { sweepRateLimits } from './platform/rateLimit/rateLimit';

/** Frees the space of what has expired. No rule depends on it: each reads its own deadline. */
export const housekeepingJob = defineJob({
  name: 'housekeeping',
  cron: '40 * * * *',
  async run(context) {
    await sweepRateLimits(context);
    await sweepSessions(context);
    await sweepOtps(context);
    await sweepDeliveries(context);
    await sweepNotifications(context);

    // PGlite has no autovacuum to reclaim that space and keep the planner informed.
    if (!context.settings.databaseUrl) await context.db().execute(sql`vacuum analyze`);
  },
});
