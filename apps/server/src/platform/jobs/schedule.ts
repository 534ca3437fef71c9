import { createHash } from 'node:crypto';
import cronParser from 'cron-parser';
import { and, eq, lte, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { send } from './enqueue';
import type { Job } from './job';
import { jobSchedules } from './tables';

const TIME_ZONE = 'Asia/Ho_Chi_Minh';

/** Few, because the next turn comes anyway. */
const RETRIES = { retryLimit: 3, retryDelay: 30, retryBackoff: true };

function nextTurn(cron: string, now: number): Date {
  return cronParser.parseExpression(cron, { tz: TIME_ZONE, currentDate: now }).next().toDate();
}

/** With one id for all its turns, a job that is still waiting or running is not queued again. */
function idOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, 32);
}

/** Of several servers, only the one that moves the time on queues the turn. */
function takeTurn(context: Context, name: string, next: Date): Promise<void> {
  return context.transaction(async () => {
    const moved = await context
      .db()
      .update(jobSchedules)
      .set({ due_at: next })
      .where(and(eq(jobSchedules.name, name), lte(jobSchedules.due_at, new Date(context.now()))))
      .returning();
    if (moved.length === 0) return;

    const id = idOf(name);
    await send(context, { job: name }, { ...RETRIES, id });
    // An earlier turn that waits for a retry stands in for this one, and so must not wait longer.
    await context
      .db()
      .execute(
        sql`update pgboss.job set start_after = now() - interval '1 second' where id = ${id} and state = 'retry'`,
      );
  });
}

/** Unlike pg-boss's own schedules, these make up for turns missed in downtime, with one run. */
export async function enqueueDueJobs(context: Context, jobs: Job<unknown>[]): Promise<void> {
  const rows = await context.db().select().from(jobSchedules);
  const dueTimes = new Map(rows.map(({ name, due_at }) => [name, due_at]));

  for (const { name, cron } of jobs) {
    if (!cron) continue;
    const now = context.now();
    const due = dueTimes.get(name);
    const next = nextTurn(cron, now);

    if (due && due.getTime() <= now) {
      await takeTurn(context, name, next);
    } else if (!due || next < due) {
      // The job is new, or its schedule has changed.
      await context
        .db()
        .insert(jobSchedules)
        .values({ name, due_at: next })
        .onConflictDoUpdate({ target: jobSchedules.name, set: { due_at: next } });
    }
  }
}
