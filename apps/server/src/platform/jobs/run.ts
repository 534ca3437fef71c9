import { sql } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { bossOf, type Envelope, QUEUE } from './boss';
import type { Job } from './job';

export type Claimed = PgBoss.JobWithMetadata<Envelope>;

/** Takes jobs that no other server will get. With `early`, also those waiting for a retry. */
export function claim(context: Context, batchSize: number, early = false): Promise<Claimed[]> {
  return bossOf(context).fetch<Envelope>(QUEUE, {
    batchSize,
    includeMetadata: true,
    ignoreStartAfter: early,
  });
}

/** Starts the lease of these running jobs afresh. */
export async function renew({ db }: Context, jobs: Claimed[]): Promise<void> {
  if (jobs.length === 0) return;
  const ids = jobs.map(({ id }) => id);
  await db().execute(
    sql`update pgboss.job set started_on = now() where state = 'active' and id in ${ids}`,
  );
}

/** Gives a job back for a retry. Its row gets no error, whose message could quote its data. */
export async function release(context: Context, { id }: Claimed): Promise<void> {
  await bossOf(context).fail(QUEUE, id);
}

/** Answers what the job threw, if anything. A finished job leaves no row, and so no data. */
export async function perform(context: Context, jobs: Job<unknown>[], claimed: Claimed) {
  const { id, data: envelope, retryCount, retryLimit } = claimed;
  const log = context.log.child({ job: envelope.job, job_id: id });
  try {
    // During a deploy, a newer server may queue what only it can run.
    const job = jobs.find(({ name }) => name === envelope.job);
    if (!job) throw new Error(`No job is listed as ${envelope.job}`);
    await job.run({ ...context, log }, envelope.data);
  } catch (error) {
    if (retryCount < retryLimit) log.warn({ error }, 'A job failed and will be tried again');
    else log.error({ error }, 'A job failed for the last time');
    await release(context, claimed);
    return { error };
  }
  await bossOf(context).deleteJob(QUEUE, id);
  return undefined;
}
