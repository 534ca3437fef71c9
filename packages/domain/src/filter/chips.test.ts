import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as catalog from '../catalog';
import { CATEGORY } from '../category/ids';
import { SAMPLE_CITIES } from '../samples/places/units';
import { searchFiltersSchema } from '../search/schemas';
import { appliedFilters } from './chips';
import { createChoiceNamer } from './config';

const directory = { categories: catalog.CATEGORY_TREE, cities: SAMPLE_CITIES };
const nameChoices = createChoiceNamer(catalog);
const chipsOf = (filters) => appliedFilters(filters, directory, nameChoices(filters));

test.each([
  [{ area_min: 80, area_max: 52.5 }, ['52,5 - 80 m²']],
  [{ rooms_min: 2, rooms_max: 2, direction: 6 }, ['Hướng: Đông Nam', '2 phòng ngủ']],
  [{ vehicle_year_min: 2020, mileage_max: 30_000 }, ['Đời 2020 trở lên', 'Tối đa 30.000 km']],
  [{ experience: 1, tag_id: 1 }, ['Không cần kinh nghiệm', 'Chính chủ']],
  [{ category_id: CATEGORY.job, gearbox: 2 }, ['Số sàn', 'Việc làm']],
  [{ brand_id: 999_999, city_id: 999 }, ['Tỉnh, thành phố đã chọn', 'Hãng đã chọn']],
  [{ q: 'xe', sort: 'newest', price_min: 0 }, []],
])('%o reads %o', (filters, labels) => {
  expect(chipsOf(filters).map(({ label }) => label)).toEqual(labels);
});

test('whatever an address holds, removing chips one by one leaves no filter', () => {
  const { q, sort, spelling, ...shape } = searchFiltersSchema.shape;
  const anyFilters = fc.dictionary(
    fc.constantFrom(...Object.keys(shape)),
    fc.integer({ min: 1, max: 99 }),
  );
  fc.assert(
    fc.property(anyFilters, (filters) => {
      let left = { ...filters };
      for (let chips = chipsOf(left); chips.length > 0; chips = chipsOf(left))
        left = chips[0].without;
      expect(left).toEqual({});
    }),
    { seed: 1 },
  );
});
