import { EventEmitter, once } from 'node:events';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { queuedJobs, runJobs } from '../../testing/jobs';
import { defineJob, enqueue, startWorker } from '.';
import { bossOf } from './boss';
import { claim } from './run';
import { enqueueDueJobs } from './schedule';

const server = await startTestServer();
const { context } = server;

const jobThat = (run, cron?) => defineJob({ name: 'sample', cron, run: vi.fn(run) });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

function work(job, pace = {}) {
  const stop = startWorker(context, [job], { pollMs: 10, ...pace });
  onTestFinished(stop);
  return stop;
}

describe('the queue', () => {
  test('a job exists only if its transaction commits, and leaves no row once done', async () => {
    const job = jobThat(async () => {});
    const rolledBack = context.transaction(async () => {
      await enqueue(context, job, { n: 1 });
      throw new Error('Undone');
    });
    await expect(rolledBack).rejects.toThrow('Undone');
    await context.transaction(() => enqueue(context, job, { n: 2 }));

    await runJobs(context, [job]);
    expect(job.run.mock.calls.map(([, data]) => data)).toEqual([{ n: 2 }]);
    expect(await queuedJobs(context)).toEqual([]);
  });

  test('a failing job waits longer each time, for more than two days in all', async () => {
    const job = jobThat(() => Promise.reject(new Error('Down')));
    await enqueue(context, job, {});

    const waits = [];
    for (;;) {
      await expect(runJobs(context, [job])).rejects.toThrow('Down');
      const [{ state, wait_seconds }] = await queuedJobs(context);
      if (state === 'failed') break;
      expect(await claim(context, 1)).toEqual([]);
      waits.push(wait_seconds * 1000);
    }
    expect(waits[0]).toBeLessThan(MINUTE_MS);
    expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(2 * DAY_MS);
    expect(server.logLines.at(-1)).toContain('A job failed for the last time');
  });

  test('a job that this server does not know waits for one that does', async () => {
    const job = jobThat(async () => {});
    await enqueue(context, job, {});
    await expect(runJobs(context, [])).rejects.toThrow('No job is listed as sample');
    await runJobs(context, [job]);
    expect(job.run).toHaveBeenCalledOnce();
  });

  test('the job of a server that died is given to another', async () => {
    await enqueue(
      context,
      jobThat(async () => {}),
      {},
    );
    await claim(context, 1);
    await context
      .db()
      .execute(sql`update pgboss.job set started_on = now() - interval '61 seconds'`);

    await bossOf(context).maintain();
    expect(await queuedJobs(context)).toMatchObject([{ state: 'retry' }]);
  });
});

describe('workers', () => {
  test('a running job keeps its lease, unless it hangs', async () => {
    let finish = () => {};
    const job = jobThat(
      () =>
        new Promise((resolve) => {
          finish = resolve;
        }),
    );
    const age = () =>
      context.db().execute(sql`update pgboss.job set started_on = now() - interval '1 hour'`);
    const stale = sql`pgboss.job where started_on < now() - interval '1 minute'`;
    await enqueue(context, job, {});
    work(job);
    await eventually(() => expect(job.run).toHaveBeenCalled());

    await age();
    await eventually(async () => expect(await context.db().$count(stale)).toBe(0));
    expect(await queuedJobs(context)).toMatchObject([{ state: 'active' }]);

    server.advance(15 * MINUTE_MS);
    await eventually(async () => {
      await age();
      server.advance(MINUTE_MS);
      expect(await queuedJobs(context)).toMatchObject([{ state: 'retry' }]);
    });
    expect(server.logLines.join().match(/A job hangs/g)).toHaveLength(1);
    finish();
  });

  test('two workers run each job once', async () => {
    const job = jobThat(async () => {});
    const numbers = Array.from({ length: 20 }, (_, n) => n);
    for (const n of numbers) await enqueue(context, job, n);
    work(job);
    work(job);

    await eventually(async () => expect(await queuedJobs(context)).toEqual([]));
    expect(job.run.mock.calls.map(([, n]) => n).sort((a, b) => a - b)).toEqual(numbers);
  });

  test('stopping waits for a running job', async () => {
    const gate = new EventEmitter();
    const job = jobThat(() => once(gate, 'open'));
    await enqueue(context, job, {});
    const stop = work(job);
    await eventually(() => expect(job.run).toHaveBeenCalled());

    const stopped = stop();
    setImmediate(() => gate.emit('open'));
    await stopped;
    expect(await queuedJobs(context)).toEqual([]);
  });

  test('a job that outlasts the stop is given back', async () => {
    const job = jobThat(() => new Promise(() => {}));
    await enqueue(context, job, {});
    const stop = startWorker(context, [job], { graceMs: 0 });
    await eventually(() => expect(job.run).toHaveBeenCalled());

    await stop();
    expect(await queuedJobs(context)).toMatchObject([{ state: 'retry' }]);
  });
});

describe('schedules', () => {
  // The clock starts at 10:00 in Vietnam.
  async function runsAfter(job, ms) {
    server.advance(ms);
    await Promise.all([1, 2, 3].map(() => enqueueDueJobs(context, [job])));
    await runJobs(context, [job]);
    return job.run.mock.calls.length;
  }

  test('a turn comes in Vietnam time, once for all servers, and once after downtime', async () => {
    const job = jobThat(async () => {}, '0 11 * * *');
    const runs = [];
    for (const ms of [0, HOUR_MS - 1, 1, MINUTE_MS, 5 * DAY_MS + HOUR_MS, HOUR_MS]) {
      runs.push(await runsAfter(job, ms));
    }
    expect(runs).toEqual([0, 0, 1, 1, 2, 2]);
  });

  test('turns do not pile up behind one that has not finished', async () => {
    const job = jobThat(async () => {}, '* * * * *');
    for (let minute = 0; minute < 4; minute++) {
      await enqueueDueJobs(context, [job]);
      server.advance(MINUTE_MS);
    }
    expect(await queuedJobs(context)).toHaveLength(1);
  });

  test('a turn that failed is tried again by the next turn at the latest', async () => {
    const job = jobThat(() => Promise.reject(new Error('Down')), '* * * * *');
    await runsAfter(job, 0);
    await expect(runsAfter(job, MINUTE_MS)).rejects.toThrow('Down');
    expect(await claim(context, 1)).toEqual([]);

    server.advance(MINUTE_MS);
    await enqueueDueJobs(context, [job]);
    expect(await claim(context, 1)).toHaveLength(1);
  });

  test('a changed schedule does not wait for the old one', async () => {
    await runsAfter(
      jobThat(async () => {}, '0 0 1 1 *'),
      0,
    );
    const job = jobThat(async () => {}, '0 * * * *');
    expect([await runsAfter(job, 0), await runsAfter(job, HOUR_MS)]).toEqual([0, 1]);
  });

  test('a worker keeps the schedule', async () => {
    const job = jobThat(async () => {}, '* * * * *');
    await enqueueDueJobs(context, [job]);
    work(job);
    server.advance(MINUTE_MS);
    await eventually(() => expect(job.run).toHaveBeenCalledOnce());
  });
});
