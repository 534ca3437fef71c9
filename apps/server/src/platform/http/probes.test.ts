import { expect, test } from 'vitest';
import { createApp } from '../../app';
import { startTestServer } from '../../testing';

const { context } = await startTestServer();

async function probe(app, path) {
  const response = await app.request(path);
  expect(response.headers.get('Cache-Control')).toContain('no-store');
  return [response.status, (await response.json()).status];
}

test('a stopping server is healthy, but not ready', async () => {
  const stop = new AbortController();
  const app = createApp(context, undefined, { stopping: stop.signal });
  expect(await probe(app, '/readyz')).toEqual([200, 'ok']);

  stop.abort();
  expect(await probe(app, '/readyz')).toEqual([503, 'stopping']);
  expect(await probe(app, '/healthz')).toEqual([200, 'ok']);
});

test('a server without its database is not ready', async () => {
  const db = () => ({ execute: () => Promise.reject(new Error('down')) });
  expect(await probe(createApp({ ...context, db }), '/readyz')).toEqual([503, 'unavailable']);
});
