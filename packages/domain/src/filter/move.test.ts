import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as catalog from '../catalog';
import { APARTMENT_TYPE, CATEGORY } from '../category/ids';
import { filterConfigFor } from './config';
import { withCategory, withChoice } from './move';

const moved = (filters, id) =>
  withCategory(filters, filterConfigFor(catalog, id, 2026), catalog.CATEGORY_TREE);

const FLAT = {
  q: 'ban công',
  category_id: CATEGORY.propertySale,
  city_id: 79,
  project_id: 3,
  property_type: APARTMENT_TYPE.sale,
  legal_status: 1,
  area_min: 52.5,
  price_max: 5e9,
};

test('from sale to rent, the area stays but the kind, the papers and the price go', () => {
  const { property_type, legal_status, price_max, ...kept } = FLAT;
  expect(moved(FLAT, CATEGORY.propertyRent)).toEqual({
    ...kept,
    category_id: CATEGORY.propertyRent,
  });
});

test('widening to the root keeps everything, and leaving all categories keeps the general', () => {
  expect(moved(FLAT, CATEGORY.property)).toEqual({ ...FLAT, category_id: CATEGORY.property });
  expect(moved(FLAT, undefined)).toEqual({ q: FLAT.q, city_id: 79, price_max: 5e9 });
});

test('a car’s brand and model do not follow to motorbikes, but its year does', () => {
  const [brand] = catalog.brandsOf(CATEGORY.car);
  const [model] = catalog.brandsOf(brand.id);
  const car = { category_id: CATEGORY.car, brand_id: brand.id, model_id: model.id };
  expect(moved({ ...car, vehicle_year_min: 2020 }, CATEGORY.motorbike)).toEqual({
    category_id: CATEGORY.motorbike,
    vehicle_year_min: 2020,
  });
});

test('moving to a category twice is the same as once', () => {
  const ids = catalog.CATEGORY_TREE.flatMap((root) => [root, ...root.children]).map(({ id }) => id);
  fc.assert(
    fc.property(fc.constantFrom(...ids), fc.constantFrom(...ids), (from, to) => {
      const once = moved({ ...FLAT, category_id: from, condition: 1 }, to);
      expect(moved(once, to)).toEqual(once);
    }),
    { seed: 1 },
  );
});

const PLACE = { city_id: 79, district_id: 778, ward_id: 5, street_id: 6, project_id: 7 };

test.each([
  [{ brand_id: 1, model_id: 2, fuel: 1 }, 'brand_id', 3, { brand_id: 3, fuel: 1 }],
  [{ brand_id: 1, model_id: 2 }, 'brand_id', 1, { brand_id: 1, model_id: 2 }],
  [PLACE, 'city_id', 1, { city_id: 1 }],
  [PLACE, 'district_id', undefined, { city_id: 79 }],
  [PLACE, 'ward_id', 8, { ...PLACE, ward_id: 8 }],
  [PLACE, 'new_province_id', 1, { new_province_id: 1 }],
  [{ new_province_id: 1, new_ward_id: 4 }, 'city_id', 79, { city_id: 79 }],
])('%o with %s = %s is %o', (filters, key, id, expected) => {
  expect(withChoice(filters, key, id)).toEqual(expected);
});
