import { CATEGORY, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const titles = async (filters) =>
  (await server.ok('searchListings', filters)).items.map(({ title }) => title);
const matches = async (filters) => (await titles(filters)).sort();

test('a category of either level filters', async () => {
  await server.publish(
    { title: 'sale', category_id: CATEGORY.property, subcategory_id: CATEGORY.propertySale },
    { title: 'rent', category_id: CATEGORY.property, subcategory_id: CATEGORY.propertyRent },
    { title: 'bike' },
  );
  expect(await matches({ category_id: CATEGORY.property })).toEqual(['rent', 'sale']);
  expect(await matches({ category_id: CATEGORY.propertyRent })).toEqual(['rent']);
  expect(await matches({ category_id: 999_999 })).toEqual([]);
});

test('old and new places filter, and further cities count', async () => {
  const inHaNoi = { city_id: PLACE.haNoi, new_province_id: PLACE.haNoi };
  await server.publish(
    { title: 'q7' },
    { title: 'ba dinh', ...inHaNoi, district_id: PLACE.baDinh, ward_id: 1, new_ward_id: 4 },
    { title: 'several', ...inHaNoi, district_id: null, other_city_ids: [PLACE.binhDuong] },
  );
  expect(await matches({ city_id: PLACE.hoChiMinh })).toEqual(['q7']);
  expect(await matches({ city_id: PLACE.binhDuong })).toEqual(['several']);
  expect(await matches({ new_province_id: PLACE.hoChiMinh })).toEqual(['q7', 'several']);
  expect(await matches({ new_province_id: 999 })).toEqual([]);
  for (const filter of [{ district_id: PLACE.baDinh }, { ward_id: 1 }, { new_ward_id: 4 }]) {
    expect(await matches(filter)).toEqual(['ba dinh']);
  }
});

test.each([
  [{ price_min: 10, price_max: 10 }, ['10', '8-12', 'to 20']],
  [{ price_min: 13 }, ['from 15', 'to 20']],
  [{ price_min: 21 }, ['from 15']],
  [{ price_max: 7 }, ['to 20']],
  [{ price_min: 14, price_max: 11 }, ['8-12', 'to 20']],
  [{ price_min: 0 }, ['10', '8-12', 'from 15', 'none', 'to 20', 'usd']],
])('%j matches %j', async (filters, expected) => {
  await server.publish(
    { title: '10', price: 10 },
    { title: 'none', price: null },
    { title: '8-12', price: 8, salary: { min: 8, max: 12 } },
    { title: 'from 15', price: 15, salary: { min: 15, max: null } },
    { title: 'to 20', price: 20, salary: { min: null, max: 20 } },
    { title: 'usd', price: 10, currency: 'USD', salary: { min: 10, max: 30 } },
  );
  expect(await matches(filters)).toEqual(expected);
});

test.each([
  [undefined, ['vip', 'none', 'usd', 'dear', 'cheap']],
  ['newest', ['none', 'usd', 'vip', 'dear', 'cheap']],
  ['price_asc', ['cheap', 'vip', 'dear', 'usd', 'none']],
  ['price_desc', ['dear', 'vip', 'cheap', 'usd', 'none']],
])('sort %s gives %j', async (sort, expected) => {
  await server.publish(
    { title: 'cheap', price: 9e6 },
    { title: 'dear', price: 5e12 },
    { title: 'vip', price: 1e9, services: SERVICE.vipS },
    { title: 'usd', price: 1000, currency: 'USD' },
    { title: 'none', price: null },
  );
  expect(await titles({ sort })).toEqual(expected);
});

test('pages never overlap, and their limits hold', async () => {
  await server.publish(...Array.from({ length: 105 }, (_, n) => ({ title: `${n}` })));
  const pages = [await titles({ limit: 500 }), await titles({ offset: 100 })];
  expect([pages[0].length, new Set(pages.flat()).size]).toEqual([100, 105]);

  expect(await titles({})).toHaveLength(20);
  expect(await server.ok('searchListings', { offset: 10_000 })).toEqual({
    items: [],
    total: 105,
    total_is_exact: true,
  });
  expect((await server.call('searchListings', { offset: 10_001 })).status).toBe(400);
});

test('the latest are ten, of one category, whatever their tier', async () => {
  const bikes = Array.from({ length: 11 }, (_, n) => ({
    title: `${n}`,
    services: n ? 0 : SERVICE.vipS,
  }));
  await server.publish(...bikes, { category_id: CATEGORY.car });

  const { items, total } = await server.ok('getLatestListings', {
    category_id: CATEGORY.motorbike,
  });
  expect([items.map(({ title }) => title).join(), total]).toEqual(['10,9,8,7,6,5,4,3,2,1', 11]);
});
