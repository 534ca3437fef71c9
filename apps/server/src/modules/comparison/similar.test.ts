import { CATEGORY, DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();

const VISION = { attributes: { brand_id: 20100, model_id: 20102 } };
const OTHER_MODEL = { attributes: { brand_id: 20100, model_id: 20103 } };
const IN_HA_NOI = { city_id: PLACE.haNoi, district_id: PLACE.baDinh, new_province_id: PLACE.haNoi };
const HOUSE = {
  category_id: CATEGORY.property,
  subcategory_id: CATEGORY.propertySale,
  attributes: { property_type: 2537 },
  price: 5e9,
};

async function similarTo(classified_id, limit) {
  const { items } = await server.ok('getSimilarListings', { classified_id, limit });
  return items.map(({ id }) => id);
}

test('a vehicle widens from its model, city and price to its category, and no further', async () => {
  const [id, ...others] = await server.publish(
    VISION,
    { ...VISION, price: 22e6 },
    { ...VISION, ...IN_HA_NOI },
    { ...VISION, price: 60e6 },
    OTHER_MODEL,
    { ...OTHER_MODEL, price: 90e6 },
    { ...OTHER_MODEL, ...IN_HA_NOI, price: 90e6 },
  );
  await server.publish({ category_id: CATEGORY.car });

  expect(await similarTo(id)).toEqual(others);
  expect(await similarTo(id, 2)).toEqual(others.slice(0, 2));
});

test('a house keeps to its place before its price, and never offers a rental', async () => {
  const [id, ...others] = await server.publish(
    HOUSE,
    { ...HOUSE, price: 5.5e9 },
    { ...HOUSE, district_id: 760 },
    { ...HOUSE, price: 20e9 },
    { ...HOUSE, attributes: { property_type: 2539 } },
    { ...HOUSE, ...IN_HA_NOI },
  );
  await server.publish({ ...HOUSE, subcategory_id: CATEGORY.propertyRent });
  expect(await similarTo(id)).toEqual(others);
});

test('a price per m² is near the same whole price', async () => {
  const attributes = { ...HOUSE.attributes, area: 100 };
  const perM2 = { ...HOUSE, attributes, price: 50e6, price_unit: 'm2' };
  const [id, ...others] = await server.publish(perM2, HOUSE, { ...HOUSE, price: 20e9 });
  expect(await similarTo(id)).toEqual(others);
});

test('an expired listing has similar ones, but is not one', async () => {
  const [expired] = await server.publish({ price: null });
  server.advance(30 * DAY_MS);
  const [live] = await server.publish({});

  expect(await similarTo(expired)).toEqual([live]);
  expect(await similarTo(live)).toEqual([]);
});
