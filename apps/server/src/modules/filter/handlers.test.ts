import { APARTMENT_TYPE, CATEGORY, DAY_MS } from '@chophien/domain';
import { brandsOf } from '@chophien/domain/catalog';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const idOf = (parent, name) => brandsOf(parent).find((choice) => choice.name === name).id;
const [TOYOTA, KIA] = [idOf(CATEGORY.car, 'Toyota'), idOf(CATEGORY.car, 'Kia')];
const [VIOS, CAMRY] = [idOf(TOYOTA, 'Vios'), idOf(TOYOTA, 'Camry')];
const CARS = { category_id: CATEGORY.car };
const car = (attributes, rest) => ({ ...CARS, attributes, ...rest });

const publishCars = () =>
  server.publish(
    car({ brand_id: TOYOTA, model_id: VIOS, gearbox: 1 }),
    car({ brand_id: TOYOTA, model_id: VIOS, gearbox: 2 }),
    car({ brand_id: TOYOTA, model_id: CAMRY, gearbox: 1 }),
    car({ brand_id: KIA, gearbox: 1 }),
  );

function foundBy({ items }, key) {
  const { choices } = items.find((item) => item.key === key);
  return Object.fromEntries(choices.filter((it) => it.total).map((it) => [it.name, it.total]));
}

test('a root, a child and no category have a configuration, and an unknown id has none', async () => {
  const keysOf = async (id) =>
    (await server.ok('getFilterConfig', { id })).items.map((it) => it.key);
  expect(await keysOf(0)).toEqual(['price', 'tag_id']);
  expect(await keysOf(CATEGORY.property)).toContain('legal_status');
  expect(await keysOf(CATEGORY.propertyRent)).not.toContain('legal_status');
  expect((await server.call('getFilterConfig', { id: 999_999 })).status).toBe(404);
});

test('each choice is counted under the other filters, and models follow the brand', async () => {
  await publishCars();
  const values = await server.ok('getFilterValues', { ...CARS, brand_id: TOYOTA, gearbox: 1 });
  expect(values).toMatchObject({ total: 2, total_is_exact: true });
  expect(foundBy(values, 'brand_id')).toEqual({ Toyota: 2, Kia: 1 });
  expect(foundBy(values, 'model_id')).toEqual({ Vios: 1, Camry: 1 });
  expect(foundBy(values, 'gearbox')).toEqual({ 'Tự động': 2, 'Số sàn': 1 });
});

test('only the filters asked for are answered, and no model before a brand', async () => {
  await publishCars();
  const { items } = await server.ok('getFilterValues', { ...CARS, keys: ['model_id', 'price'] });
  expect(items).toEqual([
    { key: 'model_id', choices: [] },
    { key: 'price', choices: [] },
  ]);
});

test('counts are never cached, and leave out what has expired', async () => {
  await publishCars();
  server.advance(400 * DAY_MS);
  const { body, headers } = await server.call('getFilterValues', CARS);
  expect([body.total, foundBy(body, 'brand_id')]).toEqual([0, {}]);
  expect(headers.get('Cache-Control') ?? '').not.toMatch(/max-age=[1-9]/);
});

test('what the keywords say decides which filters and choices are offered', async () => {
  await publishCars();
  const values = await server.ok('getFilterValues', { q: 'ô tô toyota quận 7' });
  expect(foundBy(values, 'model_id')).toEqual({ Vios: 2, Camry: 1 });
  expect(values.items.find(({ key }) => key === 'ward_id').parent_id).toBe(PLACE.quan7);
});

test('bedrooms are counted by number, and kinds under a root keep their group', async () => {
  const flat = (rooms) => ({
    category_id: CATEGORY.property,
    subcategory_id: CATEGORY.propertyRent,
    attributes: { property_type: APARTMENT_TYPE.rent, area: 50, rooms },
  });
  await server.publish(flat(2), flat(2), flat(3));
  const values = await server.ok('getFilterValues', {
    category_id: CATEGORY.property,
    rooms_min: 3,
  });
  expect(foundBy(values, 'rooms')).toEqual({ '2 phòng ngủ': 2, '3 phòng ngủ': 1 });
  expect(values.items.find(({ key }) => key === 'property_type').choices).toContainEqual({
    id: APARTMENT_TYPE.rent,
    name: 'Căn hộ, chung cư',
    group_id: CATEGORY.propertyRent,
    total: 1,
  });
});
