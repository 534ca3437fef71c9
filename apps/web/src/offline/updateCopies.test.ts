import 'fake-indexeddb/auto';
import { createClient } from '@chophien/api';
import { COPIES_DATABASE, DAY_MS } from '@chophien/domain';
import { SAMPLE_NOW, sampleListing } from '@chophien/domain/samples';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { readOfflinePage } from './readOfflinePage';
import { updateCopies } from './updateCopies';

const GONE = 404;
const listing = sampleListing({ cover: null, images: [] });

const fetch = vi.fn(async (url) => {
  const id = Number(/classifieds\/(\d+)/.exec(url)[1]);
  return Response.json({ ...listing, id }, { status: id === GONE ? 404 : 200 });
});

function update(
  { viewed = [], now = SAMPLE_NOW, ...sources },
  signal = new AbortController().signal,
) {
  const client = createClient({ fetch, getToken: () => 'lan' });
  const storage = { readJson: () => viewed };
  const usual = { client, storage, seen: new Map(), token: 'lan', favoriteIds: [], now: () => now };
  return updateCopies({ ...usual, ...sources }, signal);
}

async function favoritesOf(token = 'lan') {
  const { copies, missing } = await readOfflinePage('/account/favorite', token, SAMPLE_NOW);
  return { ids: copies.map((copy) => copy.listing.id), missing };
}

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  fetch.mockClear();
});

test('copies are fetched without the token, once a day, and not if a page had them', async () => {
  const wanted = { favoriteIds: [1, GONE, 2], viewed: [3] };
  await update({ ...wanted, seen: new Map([[3, { ...listing, id: 3 }]]) });
  await update(wanted);
  expect(fetch.mock.calls.map(([, { headers }]) => headers)).toEqual([{}, {}, {}]);
  expect(await favoritesOf()).toEqual({ ids: [2, 1], missing: 0 });
  expect(await readOfflinePage('/tin/nha-3', 'lan', SAMPLE_NOW)).toMatchObject({ kind: 'listing' });

  await update({ ...wanted, now: SAMPLE_NOW + DAY_MS });
  expect(fetch).toHaveBeenCalledTimes(7);
});

test('the last 100 favorites are kept, and one that is unsaved leaves the device', async () => {
  await update({ favoriteIds: Array.from({ length: 103 }, (_, index) => index + 1) });
  const { ids, missing } = await favoritesOf();
  expect([ids[0], ids.at(-1), missing]).toEqual([103, 4, 3]);

  await update({ favoriteIds: [50] });
  expect(await (await openDB(COPIES_DATABASE)).getAllKeys('listings')).toEqual([50]);
});

test('an outage loses nothing', async () => {
  await update({ favoriteIds: [1] });
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await update({ favoriteIds: null, now: SAMPLE_NOW + DAY_MS });
  expect((await favoritesOf()).ids).toEqual([1]);
});

test('nobody sees or inherits another login’s copies', async () => {
  await update({ favoriteIds: [1] });
  for (const token of ['minh', null]) expect((await favoritesOf(token)).ids).toEqual([]);
  await update({ token: 'minh', favoriteIds: null });
  for (const token of ['minh', 'lan']) expect((await favoritesOf(token)).ids).toEqual([]);
});

test('an answer that comes after the login has ended is not stored', async () => {
  const login = new AbortController();
  fetch.mockImplementationOnce(async () => {
    login.abort();
    return Response.json({ ...listing, id: 1 });
  });
  await expect(update({ favoriteIds: [1] }, login.signal)).rejects.toThrow();
  expect((await favoritesOf()).ids).toEqual([]);
});

test('a damaged copy costs no other, and is fetched again', async () => {
  await update({ favoriteIds: [1, 2] });
  await (await openDB(COPIES_DATABASE)).put('listings', { id: 1, listing: 'ỏ' }, 1);
  expect(await favoritesOf()).toEqual({ ids: [2], missing: 1 });
  await update({ favoriteIds: [1, 2] });
  expect((await favoritesOf()).ids).toEqual([2, 1]);
});

test.each([1, 9])('a database of version %i without our stores is replaced', async (version) => {
  (await openDB(COPIES_DATABASE, version)).close();
  expect((await favoritesOf()).ids).toEqual([]);
  await update({ favoriteIds: [1] });
  expect((await favoritesOf()).ids).toEqual([1]);
});

test('blocked storage reads as empty', async () => {
  indexedDB.open = () => {
    throw new DOMException('Denied', 'SecurityError');
  };
  expect(await readOfflinePage('/tin/1', 'lan', SAMPLE_NOW)).toEqual({
    kind: 'other',
    favoriteCount: 0,
    viewed: [],
  });
});
