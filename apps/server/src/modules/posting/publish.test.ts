import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';

const server = await startTestServer();

const many = (length) =>
  Array.from({ length }, (_, n) => ({ title: `Tin ${n}`, dedupe_key: `k${n}` }));

test('repeats are skipped and reported in place, within a batch too', async () => {
  await server.publish({ dedupe_key: 'old' });
  const keys = ['old', undefined, 'new', 'new', undefined, 'old'];
  const ids = await server.publish(
    ...keys.map((dedupe_key, n) => ({ dedupe_key, title: `Tin ${n}` })),
  );

  const titles = await Promise.all(
    ids.map(async (id) => id && (await server.ok('getListing', { id })).title),
  );
  expect(titles).toEqual([null, 'Tin 1', 'Tin 2', null, 'Tin 4', null]);
});

test('any number of rows is published and searchable, with no quota', async () => {
  expect(await server.publish()).toEqual([]);
  expect(new Set(await server.publish(...many(600))).size).toBe(600);
  expect((await server.ok('searchListings', { q: 'tin 599' })).total).toBe(1);
});

test('one bad row publishes none', async () => {
  await expect(server.publish(...many(260), { user_id: 999 })).rejects.toThrow();
  expect((await server.ok('searchListings')).total).toBe(0);
});
