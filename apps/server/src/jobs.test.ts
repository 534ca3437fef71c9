import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jobs } from './jobs';
import { enqueueDueJobs } from './platform/jobs/schedule';
import { jobSchedules } from './platform/jobs/tables';
import { startTestServer } from './testing';

const { context } = await startTestServer();

test('every job that a module exports is listed, under a name of its own', async () => {
  for (const name of readdirSync(new URL('modules', import.meta.url))) {
    const exported = Object.entries(await import(`./modules/${name}/index.ts`));
    const own = exported.filter(([key]) => key === `${name}Jobs`).flatMap(([, list]) => list);
    for (const job of own) expect(jobs).toContain(job);
  }
  expect(new Set(jobs.map(({ name }) => name)).size).toBe(jobs.length);
});

test('every schedule can be read, and its job runs on an empty database', async () => {
  const scheduled = jobs.filter(({ cron }) => cron);
  await enqueueDueJobs(context, jobs);
  expect(await context.db().$count(jobSchedules)).toBe(scheduled.length);
  for (const job of scheduled) await job.run(context, undefined);
});
