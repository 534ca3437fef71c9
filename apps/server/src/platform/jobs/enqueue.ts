import type PgBoss from 'pg-boss';
import type { Context } from '../context';
import { bossOf, type Envelope, QUEUE } from './boss';
import type { Job } from './job';

/** Each wait is about twice the last, from 10 seconds: two days or more in all. */
const RETRIES = { retryLimit: 15, retryDelay: 10, retryBackoff: true };

/** A running job that its worker has not vouched for in this time counts as failed. */
const LEASE = { expireInSeconds: 60 };

export async function send(context: Context, envelope: Envelope, options: PgBoss.SendOptions) {
  // pg-boss takes only jobs from before now, and PGlite's clock may not have ticked by then.
  return bossOf(context).send(QUEUE, envelope, { startAfter: '-1 second', ...LEASE, ...options });
}

/** Joins the caller's transaction: the job exists only if that commits. No worker need be running. */
export async function enqueue<Data>(context: Context, job: Job<Data>, data: Data): Promise<void> {
  const id = await send(context, { job: job.name, data }, RETRIES);
  if (!id) throw new Error(`The queue did not take the job ${job.name}`);
}
