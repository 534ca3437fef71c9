import { CATEGORY, DAY_MS } from '@chophien/domain';
import { SUBCATEGORY } from '@chophien/domain/catalog';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const bike = (price, attributes) => ({
  price,
  attributes: { brand_id: 20100, model_id: 20102, vehicle_year: 2021, ...attributes },
});
const house = (price, area, change) => ({
  category_id: CATEGORY.property,
  subcategory_id: CATEGORY.propertySale,
  attributes: { property_type: 2537, area },
  price,
  ...change,
});
const job = (min, max, change) => ({
  category_id: CATEGORY.job,
  subcategory_id: CATEGORY.jobDescription,
  attributes: { job_type: 1, contract_type: 1 },
  price: min,
  price_unit: 'month',
  salary: { min, max },
  ...change,
});
const goods = (category_id, subcategory_id, attributes) => ({
  category_id,
  subcategory_id,
  attributes: { condition: 3, ...attributes },
});
const times = (count, listing) => Array(count).fill(listing);
const BIKES = [20e6, 22e6, 24e6, 26e6, 28e6].map((price) => bike(price));

/** The insight of the first listing. Each has a seller of its own unless it names one. */
async function insightOf(...changes) {
  const [id] = await server.publish(...changes.map((change) => ({ phone: null, ...change })));
  return (await server.ok('getPriceInsight', { id })).insight;
}

test('a vehicle stands among live ones of its model and near years, not counting itself', async () => {
  const insight = await insightOf(
    bike(18e6),
    ...BIKES,
    bike(30e6, { model_id: 20103 }),
    bike(30e6, { vehicle_year: 2019 }),
    { ...bike(30e6), published_at: new Date(server.context.now() - 31 * DAY_MS) },
    ...[null, 1, 24e3, 240e6].map((price) => bike(price)),
  );
  expect(insight).toEqual({
    measure: 'price',
    currency: 'VND',
    value: 18e6,
    low: 22e6,
    median: 24e6,
    high: 26e6,
    count: 5,
    basis: 'Honda Vision, đời 2021 hoặc lệch tối đa 1 năm',
  });
});

test('the years widen only when there are too few', async () => {
  const insight = await insightOf(...BIKES, bike(20e6, { vehicle_year: 2019 }));
  expect(insight).toMatchObject({ count: 5, basis: expect.stringContaining('tối đa 2 năm') });
});

test('property is compared per m², within its kind and district', async () => {
  const insight = await insightOf(
    house(4.5e9, 50),
    ...[40, 60, 80, 200].map((area) => house(area * 100e6, area)),
    house(100e6, 70, { price_unit: 'm2' }),
    house(9e9, 50, { district_id: 760 }),
    house(9e9, 50, { attributes: { property_type: 2539, area: 50 } }),
    house(9e9, 50, { price_unit: 'month' }),
    house(9e9, undefined),
  );
  expect(insight).toMatchObject({
    measure: 'price_per_m2',
    value: 90e6,
    median: 100e6,
    count: 5,
    basis: 'Nhà ở tại Quận 7, TP. Hồ Chí Minh',
  });
});

test('a salary is the middle of its range, among the same field, hours and currency', async () => {
  const insight = await insightOf(
    job(10e6, 14e6),
    ...times(4, job(8e6, 12e6)),
    job(10e6, null, { city_id: PLACE.haNoi, district_id: null }),
    job(4e6, 5e6, { attributes: { job_type: 1, contract_type: 2 } }),
    job(9e6, 9e6, { attributes: { job_type: 2, contract_type: 1 } }),
    job(9e6, 9e6, { currency: 'USD' }),
  );
  expect(insight).toMatchObject({
    value: 12e6,
    median: 10e6,
    count: 5,
    basis: 'Ngành Bán hàng, toàn thời gian, trên toàn quốc',
  });
});

test('a fridge is compared with fridges of about its size', async () => {
  const fridge = (volume) => goods(CATEGORY.appliance, SUBCATEGORY.fridge, { volume });
  const insight = await insightOf(...[200, 180, 190, 200, 210, 225, 500].map(fridge));
  expect(insight).toMatchObject({ count: 5, basis: 'Cùng loại, khoảng 200 lít, đã sử dụng' });
});

test('a phone is compared within its model and condition', async () => {
  const phone = (change) =>
    goods(CATEGORY.electronics, SUBCATEGORY.phone, { brand_id: 30100, model_id: 30101, ...change });
  const unlike = [phone({ condition: 4 }), phone({ model_id: 30102 })];
  expect(await insightOf(...times(6, phone()), ...unlike)).toMatchObject({ count: 5 });
});

test('no seller speaks for more than two prices', async () => {
  const { id: user_id } = await server.signUp();
  const dealers = [{ user_id }, { phone: '0987654321' }];
  const flood = dealers.flatMap((dealer) => times(10, { ...bike(60e6), ...dealer }));
  expect(await insightOf(bike(25e6), ...flood)).toBeNull();
  expect(await insightOf(bike(25e6), ...BIKES)).toMatchObject({ count: 10, median: 27e6 });
});

test.each([
  ['only four others', BIKES],
  ['no price', [bike(null), ...BIKES]],
  ['an absurd price of its own', [bike(2e6), ...BIKES]],
  ['a model that is "other"', times(6, bike(20e6, { model_id: 20199 }))],
  ['no district', times(6, house(5e9, 50, { district_id: null }))],
  [
    'goods that differ',
    times(6, goods(CATEGORY.furniture, SUBCATEGORY.bed, { item_type: 256301 })),
  ],
  ['an ended term', [{ ...bike(20e6), published_at: new Date('2026-01-01') }, ...BIKES]],
])('there is no insight with %s', async (_, changes) => {
  expect(await insightOf(...changes)).toBeNull();
});
