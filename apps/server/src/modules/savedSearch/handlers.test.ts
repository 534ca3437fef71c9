import { CATEGORY, DAY_MS, MINUTE_MS, SAVED_SEARCH } from '@chophien/domain';
import { beforeEach, expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { savedSearchPersonalData } from '.';
import { knownMatches, savedSearches } from './tables';

const server = await startTestServer();
const { context } = server;
const BIKES = { category_id: CATEGORY.motorbike, city_id: PLACE.hoChiMinh };

let user: Awaited<ReturnType<typeof server.signUp>>;
beforeEach(async () => {
  user = await server.signUp();
});

const save = (filters, rest) => server.call('saveSearch', { filters, ...rest }, user);
const list = async (sender = user) => (await server.ok('getSavedSearches', {}, sender)).items;

test('a search is saved under its page’s title, renamed and deleted', async () => {
  const { body } = await save({ ...BIKES, price_max: 30_000_000, street_id: 778_001 });
  expect(body).toMatchObject({
    name: expect.stringMatching(/^Xe máy tại .*Hồ Chí Minh, giá dưới 30 triệu$/),
    criteria: ['Xe máy', 'Đường Huỳnh Tấn Phát', 'TP. Hồ Chí Minh', 'Dưới 30 triệu'],
    alert: 'daily',
  });

  await server.ok('updateSavedSearch', { id: body.id, name: '  Xe  cho <b>mẹ ' }, user);
  const blank = await server.call('updateSavedSearch', { id: body.id, name: ' ' }, user);
  expect(blank.body.fields).toEqual({ name: 'Bạn chưa nhập tên tìm kiếm.' });
  expect(await list()).toMatchObject([{ name: 'Xe cho <b>mẹ', alert: 'daily' }]);

  await server.ok('deleteSavedSearch', { id: body.id }, user);
  expect(await list()).toEqual([]);
});

test('the same search twice is one, however it was typed, sorted or raced', async () => {
  const answers = await Promise.all([
    save({ q: 'nhà Hòa Vang', price_max: 5 }),
    save({ price_max: 5, q: ' NHÀ  hoà vang'.normalize('NFD'), sort: 'newest' }),
  ]);
  expect(answers.map(({ body }) => body.already_saved).sort()).toEqual([false, true]);
  expect(await list()).toHaveLength(1);
});

test('an empty search and one past the limit are refused, but a repeat is not', async () => {
  expect((await save({ q: ' ', sort: 'newest' })).body.code).toBe('saved_search_empty');
  for (let index = 1; index < SAVED_SEARCH.limit; index++) await save({ price_max: index });

  const racing = await Promise.all([save({ q: 'a' }), save({ q: 'b' })]);
  expect(racing.map(({ body }) => body.code).sort()).toEqual(['saved_search_limit', undefined]);
  expect((await save({ price_max: 1 })).body.already_saved).toBe(true);
});

test('other people’s live matches count as new until the search is opened', async () => {
  await server.publish({ title: 'Honda Vision cũ' });
  const { id } = (await save({ q: 'vision' })).body;
  server.advance(MINUTE_MS);
  await server.publish(
    { title: 'Honda Vision 2021' },
    { title: 'Vision chính chủ' },
    { title: 'Vision của tôi', user_id: user.id },
    { title: 'Yamaha Sirius' },
  );
  expect(await list()).toMatchObject([{ new_count: 2 }]);

  const open = async () => (await server.ok('openSavedSearch', { id }, user)).url;
  expect(await open()).toBe('/tim-kiem?q=vision&sort=newest');
  expect(await list()).toMatchObject([{ new_count: 0 }]);
  expect(await open()).toBe('/tim-kiem?q=vision');

  server.advance(MINUTE_MS);
  await server.publish({ title: 'Vision 2023' });
  server.advance(29 * DAY_MS);
  expect(await list()).toMatchObject([{ new_count: 1 }]);
  server.advance(DAY_MS);
  expect(await list()).toMatchObject([{ new_count: 0 }]);
});

test('filters that this version does not know still open', async () => {
  const { id } = (await save(BIKES)).body;
  const filters = { ...BIKES, colour: 3, sort: 'nearest', brand_id: 999_999 };
  await context.db().update(savedSearches).set({ filters });

  expect(await list()).toHaveLength(1);
  expect(await server.ok('openSavedSearch', { id }, user)).toEqual({
    url: '/xe-may/ho-chi-minh?brand_id=999999',
  });
});

test('nobody else can see or touch it', async () => {
  const { id } = (await save(BIKES)).body;
  const stranger = await server.signUp();
  for (const call of ['updateSavedSearch', 'openSavedSearch', 'deleteSavedSearch']) {
    expect((await server.call(call, { id }, stranger)).status).toBe(404);
  }
  expect([await list(stranger), await list()]).toMatchObject([[], [{ id }]]);
});

test('it is part of the user’s download, and goes with the account', async () => {
  const { id } = (await save(BIKES, { name: 'Xe' })).body;
  server.advance(MINUTE_MS);
  await server.publish({});
  await server.ok('openSavedSearch', { id }, user);
  expect(await savedSearchPersonalData.export(context, user.id)).toMatchObject([
    { name: 'Xe', filters: BIKES },
  ]);
  expect(await context.db().$count(knownMatches)).toBe(1);

  await savedSearchPersonalData.erase(context, user.id);
  expect([await list(), await context.db().$count(knownMatches)]).toEqual([[], 0]);
});
