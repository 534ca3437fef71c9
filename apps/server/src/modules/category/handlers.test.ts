import { CATEGORY, FREE_POSTING_CATEGORY_IDS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';

const server = await startTestServer();

const idsOf = async (name, id) => (await server.ok(name, { id })).items.map((item) => item.id);

test('the tree has the ten roots, and each category its children', async () => {
  expect(await idsOf('getCategoryTree')).toEqual(FREE_POSTING_CATEGORY_IDS);
  expect(await idsOf('getChildCategories', CATEGORY.property)).toEqual([169, 46]);
  expect(await idsOf('getChildCategories', CATEGORY.propertySale)).toEqual([]);
});

test('a category gives its brands, and a brand its models', async () => {
  const brands = await server.ok('getBrands', { id: CATEGORY.motorbike });
  const models = await server.ok(
    'getBrands',
    brands.items.find(({ name }) => name === 'Honda'),
  );
  expect(models.items.map(({ name }) => name)).toContain('Vision');
});

test.each(['getChildCategories', 'getBrands'])('%s is 404 for an unknown id', async (name) => {
  expect((await server.call(name, { id: 99_999_999 })).status).toBe(404);
});
