import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@chophien/domain';
import type { Context } from '../context';
import { bossOf } from './boss';
import type { Job } from './job';
import { type Claimed, claim, perform, release, renew } from './run';
import { enqueueDueJobs } from './schedule';

const CONCURRENCY = 4;

/** A job that runs longer is taken to hang: it loses its place, and its lease is left to end. */
const LONGEST_RUN_MS = 15 * MINUTE_MS;

interface Pace {
  pollMs?: number;
  /** How long running jobs may take once the worker is told to stop. */
  graceMs?: number;
}

const pause = (ms: number, signal: AbortSignal) => sleep(ms, undefined, { signal }).catch(() => {});

/** Runs queued and scheduled jobs. Answers the function that stops it. */
export function startWorker(
  context: Context,
  jobs: Job<unknown>[],
  { pollMs = 2 * SECOND_MS, graceMs = 10 * SECOND_MS }: Pace = {},
): () => Promise<void> {
  const stopping = new AbortController();
  const running = new Map<Claimed, { work: Promise<unknown>; since: number }>();
  const report = (error: unknown) => context.log.error({ error }, 'The job queue failed');
  let lastMinute: number | undefined;

  async function keepTime(): Promise<void> {
    const minute = Math.floor(context.now() / MINUTE_MS);
    if (minute === lastMinute) return;
    lastMinute = minute;

    // Frees the jobs of a server that died, and archives those that failed for good.
    await bossOf(context).maintain();
    await enqueueDueJobs(context, jobs);
  }

  /** Takes further jobs for as long as there are any, so a backlog does not wait for polls. */
  function begin(claimed: Claimed): void {
    const work = perform(context, jobs, claimed)
      .then(async () => {
        // PGlite answers without yielding, so a backlog would keep requests waiting.
        await sleep(0);
        if (running.has(claimed) && !stopping.signal.aborted)
          (await claim(context, 1)).forEach(begin);
      })
      .catch(report)
      .finally(() => running.delete(claimed));
    running.set(claimed, { work, since: context.now() });
  }

  function abandonHung(): void {
    for (const [claimed, { since }] of running) {
      if (context.now() - since < LONGEST_RUN_MS) continue;
      running.delete(claimed);
      context.log.error({ job: claimed.data.job, job_id: claimed.id }, 'A job hangs');
    }
  }

  async function poll(): Promise<void> {
    while (!stopping.signal.aborted) {
      abandonHung();
      await renew(context, [...running.keys()])
        .then(keepTime)
        .catch(report);
      const free = CONCURRENCY - running.size;
      if (free > 0) await claim(context, free).then((all) => all.forEach(begin), report);
      await pause(pollMs, stopping.signal);
    }
  }

  async function drain(): Promise<void> {
    while (running.size > 0) await Promise.all([...running.values()].map(({ work }) => work));
  }

  const polling = poll();
  return async () => {
    stopping.abort();
    await polling;

    const drained = new AbortController();
    await Promise.race([drain(), pause(graceMs, drained.signal)]);
    drained.abort();
    for (const unfinished of running.keys()) await release(context, unfinished).catch(report);
  };
}
