import { CATEGORY, DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const suggest = async (q, category_id) =>
  (await server.ok('getSuggestions', { q, category_id })).items;
const labels = async (...input) => (await suggest(...input)).map(({ label }) => label);

test('phrases come with their accents, from live titles of the category', async () => {
  await server.publish({
    title: 'Bàn ăn cũ',
    published_at: new Date(server.context.now() - 29 * DAY_MS),
  });
  await server.publish(
    { title: 'Bàn ăn gỗ sồi' },
    { title: 'Bán áo', category_id: CATEGORY.fashion },
  );
  server.advance(DAY_MS);

  expect(await labels('BAN A', CATEGORY.motorbike)).toEqual([
    'bàn ăn',
    'bàn ăn gỗ',
    'bàn ăn gỗ sồi',
  ]);
  expect((await labels('bán a'))[0]).toBe('bán áo');
  expect([await labels(''), await labels('🏍️'), await labels("zz' *")]).toEqual([[], [], []]);
});

test('categories, models and places are offered only with listings, and everything finds some', async () => {
  await server.publish({ title: 'Vios 2019 quá mới, giá 450tr', category_id: CATEGORY.car });

  const offered = [];
  for (const q of ['vi', 'o t', 'quan 7', 'qua', 'gia 4', 'xe m', 'cam'])
    offered.push(...(await suggest(q)));
  for (const { label, filters } of offered) {
    expect((await server.ok('searchListings', filters)).total, label).toBe(1);
  }
  expect(offered.filter(({ scope }) => scope).map(({ filters }) => filters)).toEqual(
    expect.arrayContaining([
      { category_id: CATEGORY.car, brand_id: 10_100, model_id: 10_101 },
      { category_id: CATEGORY.car },
      { city_id: PLACE.hoChiMinh, district_id: PLACE.quan7 },
    ]),
  );
});
