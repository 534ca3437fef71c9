import { CATEGORY } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const guideOf = async (draft) => (await server.ok('getPriceGuide', draft)).guide;
const publish = (prices, listing) =>
  server.publish(...prices.map((price) => ({ ...listing, price, phone: null })));

test('a vehicle needs no place, and the listing being edited does not count', async () => {
  const attributes = { brand_id: 20100, model_id: 20102, vehicle_year: 2021 };
  const [except_id] = await publish([30e6, 20e6, 22e6, 24e6, 26e6, 28e6], { attributes });

  const draft = { category_id: CATEGORY.motorbike, attributes, except_id };
  expect(await guideOf(draft)).toMatchObject({ count: 5, median: 24e6 });
});

test('property has a guide once its district is chosen', async () => {
  const attributes = { property_type: 2537, area: 50 };
  const house = {
    category_id: CATEGORY.property,
    subcategory_id: CATEGORY.propertySale,
    attributes,
  };
  await publish([3e9, 4e9, 5e9, 6e9, 7e9], house);

  const draft = { category_id: CATEGORY.propertySale, attributes };
  expect(await guideOf(draft)).toBeNull();
  expect(
    await guideOf({ ...draft, city_id: PLACE.hoChiMinh, district_id: PLACE.quan7 }),
  ).toMatchObject({ measure: 'price_per_m2', median: 100e6 });
});

test.each([
  { category_id: 999_999 },
  { category_id: CATEGORY.car, attributes: { brand_id: 1.5, model_id: 1e300 } },
  {
    category_id: CATEGORY.motorbike,
    attributes: { brand_id: 0.5, model_id: 20102, vehicle_year: 20.5 },
  },
])('an unfinished form has no guide: %j', async (draft) => {
  expect(await guideOf(draft)).toBeNull();
});
