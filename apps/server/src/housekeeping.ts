import { HOUR_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { sweepSessions } from './modules/account';
import { sweepOtps } from './modules/otp';
import type { Context } from './platform/context';
import { sweepRateLimits } from './platform/rateLimit/rateLimit';

/** Frees the space of what has expired. No rule depends on it: each reads its own deadline. */
export async function sweep(context: Context): Promise<void> {
  await sweepRateLimits(context);
  await sweepSessions(context);
  await sweepOtps(context);

  // PGlite has no autovacuum to reclaim that space and keep the planner informed.
  if (!context.settings.databaseUrl) await context.db().execute(sql`vacuum analyze`);
}

/** Sweeps now and every hour. Answers the function that stops it. */
export function startHousekeeping(context: Context): () => Promise<void> {
  const run = () => sweep(context).catch((error) => context.log.error({ error }, 'A sweep failed'));
  let running = run();
  const timer = setInterval(() => {
    running = run();
  }, HOUR_MS);

  return () => {
    clearInterval(timer);
    return running;
  };
}
