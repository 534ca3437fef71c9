import { APARTMENT_TYPE, CATEGORY } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { listings } from '../listing';
import { MONTH_SAMPLE_SIZE } from './housePrices';

const server = await startTestServer();
const MILLION = 1_000_000;
const HOUSE = 2537;
const ECO_GREEN = 43;
const RENT = { subcategory_id: CATEGORY.propertyRent, price_unit: 'month' };

/** Houses of 50 m² for sale in Quận 7. */
const homes = (length, millionPerM2, change = {}) =>
  Array.from({ length }, () => ({
    category_id: CATEGORY.property,
    subcategory_id: CATEGORY.propertySale,
    attributes: { property_type: HOUSE, area: 50 },
    price: millionPerM2 * 50 * MILLION,
    ...change,
  }));
const at = (time) => ({ published_at: new Date(time) });
const prices = (input) => server.ok('getHousePrices', { district_id: PLACE.quan7, ...input });

async function medians(input) {
  const { months, series } = await prices(input);
  const known = months.flatMap((month, index) => {
    const point = series[0]?.points[index];
    return point ? [[month, [point.median / MILLION, point.count]]] : [];
  });
  return Object.fromEntries(known);
}

describe('district prices', () => {
  test('go by Vietnam’s months for a year, expired listings included', async () => {
    await server.publish(
      ...homes(5, 70, at('2025-03-31T23:59:59+07:00')),
      ...homes(5, 80, at('2025-04-01T00:00:00+07:00')),
      ...homes(4, 85, at('2025-09-10T00:00:00+07:00')),
      ...homes(6, 90, at('2026-02-28T23:59:59+07:00')),
      ...homes(5, 100, at('2026-03-01T00:00:00+07:00')),
    );
    expect(await medians()).toEqual({
      '2025-04': [80, 5],
      '2026-02': [90, 6],
      '2026-03': [100, 5],
    });
    expect((await prices()).series.map(({ name }) => name)).toEqual(['Tất cả', 'Nhà ở']);
  });

  test('keep sale, rent and other districts apart, and read prices per m²', async () => {
    await server.publish(
      ...homes(2, 100),
      ...homes(3, 0, { price: 110 * MILLION, price_unit: 'm2' }),
      ...homes(5, 0.2, RENT),
      ...homes(5, 90, { district_id: 760 }),
      ...homes(1, 0, { price: 1000 }),
      ...homes(1, 100_000),
      ...homes(1, 0, { price: null }),
      ...homes(1, 100, { attributes: {} }),
    );
    expect(await medians()).toEqual({ '2026-03': [110, 5] });
    expect(await medians({ deal: 'rent' })).toEqual({ '2026-03': [0.2, 5] });
  });

  test('count what was on offer, and nothing that never was or is deleted', async () => {
    const ids = await server.publish(...homes(10, 100));
    const counts = {};
    for (const state of ['expired', 'hidden', 'waiting', 'rejected', 'deleted']) {
      await server.context
        .db()
        .update(listings)
        .set({ state })
        .where(inArray(listings.id, ids.slice(5)));
      counts[state] = (await medians())['2026-03'][1];
    }
    expect(counts).toEqual({ expired: 10, hidden: 10, waiting: 5, rejected: 5, deleted: 5 });
  });

  test('rest on a bounded sample', async () => {
    await server.publish(...homes(MONTH_SAMPLE_SIZE + 5, 100));
    expect(await medians()).toEqual({ '2026-03': [100, MONTH_SAMPLE_SIZE] });
  });

  test('are empty without listings, and refused for an unknown district or deal', async () => {
    expect(await prices()).toMatchObject({ district_name: 'Quận 7', series: [] });
    expect((await server.call('getHousePrices', { district_id: 99_999 })).status).toBe(404);
    expect((await server.call('getHousePrices', { district_id: 778, deal: 'x' })).status).toBe(400);
  });
});

test('the home counts the live listings of one deal, and links to them', async () => {
  const apartment = { attributes: { property_type: APARTMENT_TYPE.sale, area: 50 } };
  const baDinh = { city_id: PLACE.haNoi, district_id: PLACE.baDinh, new_province_id: PLACE.haNoi };
  await server.publish(
    ...homes(2, 100),
    ...homes(1, 60, { ...apartment, ...baDinh }),
    ...homes(1, 100, at('2026-01-01')),
    ...homes(1, 0.2, RENT),
    {},
  );

  const home = await server.ok('getPropertyHome');
  expect([home.total, home.latest.length]).toEqual([3, 3]);
  expect(home.kinds.slice(0, 3)).toMatchObject([
    { total: 1, url: '/mua-ban-nha-dat?property_type=2536' },
    { total: 2, name: 'Nhà ở' },
    { total: 0 },
  ]);
  expect(home.cities).toMatchObject([{ total: 2 }, { total: 1, url: '/mua-ban-nha-dat/ha-noi' }]);
  expect(home.districts).toMatchObject([
    { total: 2, name: 'Quận 7, TP. Hồ Chí Minh', url: '/mua-ban-nha-dat/ho-chi-minh/quan-7' },
    { total: 1 },
  ]);
  expect((await server.ok('getPropertyHome', { deal: 'rent' })).total).toBe(1);
});

test('a project has the count and the prices of its live listings', async () => {
  const inside = { project_id: ECO_GREEN };
  await server.publish(
    ...homes(100, 60, { ...inside, ...at('2026-03-01') }),
    ...homes(5, 0.3, { ...inside, ...RENT }),
    ...homes(1, 60, { ...inside, ...at('2026-01-01') }),
    ...homes(1, 60),
  );

  const { items } = await server.ok('getLatestProjects');
  expect(items.find(({ id }) => id === ECO_GREEN)).toEqual({
    id: ECO_GREEN,
    name: 'Eco Green Saigon',
    location: 'Quận 7, TP. Hồ Chí Minh',
    url: '/bat-dong-san/ho-chi-minh/quan-7?project_id=43',
    total: 105,
    total_is_exact: true,
    sale_price_per_m2: 60 * MILLION,
    monthly_rent: 15 * MILLION,
  });
  expect(items[0]).toMatchObject({ total: 0, sale_price_per_m2: null, monthly_rent: null });
});
