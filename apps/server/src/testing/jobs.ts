import { sql } from 'drizzle-orm';
import type { Context } from '../platform/context';
import type { Job } from '../platform/jobs';
import { claim, perform } from '../platform/jobs/run';

const BATCH = 100;

/** Runs each waiting job once, without the wait before a retry, and then throws the first failure. */
export async function runJobs(context: Context, jobs: Job<unknown>[]): Promise<void> {
  const failures = [];
  while (failures.length === 0) {
    const batch = await claim(context, BATCH, true);
    if (batch.length === 0) return;

    for (const claimed of batch.toSorted((a, b) => +a.createdOn - +b.createdOn)) {
      const failure = await perform(context, jobs, claimed);
      if (failure) failures.push(failure.error);
    }
  }
  throw failures[0];
}

/** The queue's rows as they are stored. */
export function queuedJobs({ db }: Context) {
  return db()
    .select({
      state: sql<string>`state`,
      data: sql<unknown>`data`,
      output: sql<unknown>`output`,
      wait_seconds: sql`extract(epoch from start_after - now())`.mapWith(Number),
    })
    .from(sql`pgboss.job`);
}
