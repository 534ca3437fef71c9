import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { createApp } from '../../app';
import { readFigures } from '../../figures';
import { startTestServer } from '../../testing';
import { defineJob, enqueue } from '../jobs';
import { createMetrics } from './metrics';

const { context } = await startTestServer();

const samplesOf = async (metrics, name) =>
  (await metrics.scrape()).split('\n').filter((line) => line.startsWith(name));

test('requests are counted by route, so new addresses add no series', async () => {
  const metrics = createMetrics(context, [], readFigures);
  const web = {
    clientDir: tmpdir(),
    async render(request, { fetch }) {
      await fetch(new Request(new URL('/api/listing/v1/feedbacks/config', request.url)));
      return new Response('<p>', { headers: { 'Content-Type': 'text/html' } });
    },
  };
  const app = createApp(context, web, { metrics });
  for (const n of [1, 2, 3]) {
    await app.request(`/api/listing/v1/classifieds/${n}`, { method: 'DELETE' });
    await app.request(`/api/nothing-${n}`);
    await app.request(`/media/photos/${n}.webp`);
    await app.request(`/assets/${n}.js`);
    await app.request(`/trang-${n}?q=${n}`);
    await app.request(`/trang-${n}`, { method: 'POST' });
  }

  const name = 'chophien_http_requests_total';
  expect((await samplesOf(metrics, name)).map((line) => line.slice(name.length))).toEqual([
    expect.stringMatching(/"DELETE",route="\/api\/listing\/v1\/classifieds\/:id.*"401"} 3$/),
    '{method="GET",route="/api/*",status="404"} 3',
    '{method="GET",route="/media/photos/:name",status="404"} 3',
    '{method="GET",route="file",status="404"} 3',
    '{method="GET",route="page",status="200"} 3',
    '{method="POST",route="other",status="404"} 3',
  ]);
});

test('jobs are counted while they wait, and by how they end', async () => {
  const job = defineJob({ name: 'try', run: async (_, fails) => fails && Promise.reject(fails) });
  const metrics = createMetrics(context, [job], readFigures);
  await enqueue(context, job, null);
  await metrics.jobs[0].run(context);
  await expect(metrics.jobs[0].run(context, new Error('no'))).rejects.toThrow('no');

  expect(await samplesOf(metrics, 'chophien_job')).toEqual(
    expect.arrayContaining([
      'chophien_job_runs_total{name="try",outcome="done"} 1',
      'chophien_job_runs_total{name="try",outcome="failed"} 1',
      'chophien_jobs_waiting 1',
    ]),
  );
});

test('without the database, its figures are left out and the others still come', async () => {
  const metrics = createMetrics(context, [], () => Promise.reject(new Error('down')));
  const text = await metrics.scrape();
  expect(text).toMatch(/^chophien_database_up 0$/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text).not.toContain('chophien_jobs_waiting');
});

test('docs/deploying.md names every metric, and no other', async () => {
  const namesIn = (text) => new Set(text.match(/chophien_\w+/g));
  const pool = { totalCount: 0, idleCount: 0, waitingCount: 0 };
  const served = await createMetrics({ ...context, pool }, [], readFigures).scrape();
  const page = readFileSync(new URL('../../../../../docs/deploying.md', import.meta.url), 'utf8');

  expect(namesIn(page.replaceAll('_seconds_bucket', '_seconds'))).toEqual(namesIn(served));
});
