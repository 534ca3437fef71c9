import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStoredFilters, searchKey } from './storedFilters';

/** Databases hold these names. Add to the list, and never take from it. */
const STORED_NUMBERS =
  `category_id city_id district_id ward_id new_province_id new_ward_id street_id
  project_id property_type property_subtype legal_status direction furnishing job_type contract_type
  experience education brand_id model_id condition gearbox fuel body_type origin motorbike_type
  engine_size item_type storage material wearer tag_id price_min price_max area_min area_max
  rooms_min rooms_max vehicle_year_min vehicle_year_max mileage_min mileage_max col_id`.split(
    /\s+/,
  );

test('every filter that has ever been stored is still read', () => {
  const numbers = Object.fromEntries(STORED_NUMBERS.map((name) => [name, 7]));
  const stored = { ...numbers, area_min: 52.5, q: 'nhà', sort: 'price_asc', spelling: 'typed' };
  expect(readStoredFilters(stored)).toEqual(stored);
});

test('a filter that makes no sense costs only itself', () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom('gone', 'sort', 'ward_id', 'q'), fc.jsonValue()),
      (noise) => {
        const filters = readStoredFilters({ ...noise, city_id: 79 });
        expect(filters.city_id).toBe(79);
        expect(filters).not.toHaveProperty('gone');
      },
    ),
    { seed: 1 },
  );
});

test.each([
  [{ q: 'Hòa Vang, thủy' }, { q: 'hoà  vang THUỶ'.normalize('NFD') }],
  [
    { city_id: 1, price_max: 5 },
    { price_max: 5, price_min: 0, city_id: 1, sort: 'newest', q: '' },
  ],
  [{}, { q: ',', spelling: 'typed' }],
])('%j is the same search as %j', (one, other) => {
  expect(searchKey(one)).toBe(searchKey(other));
});

test.each([
  [{ q: 'bàn' }, { q: 'bán' }],
  [{ q: 'vison' }, { q: 'vison', spelling: 'typed' }],
  [{ price_min: 5 }, { price_max: 5 }],
  [{ city_id: 1, q: 'a' }, { q: 'a city_id=1' }],
])('%j is another search than %j', (one, other) => {
  expect(searchKey(one)).not.toBe(searchKey(other));
});
