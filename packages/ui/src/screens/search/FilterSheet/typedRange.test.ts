import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRange, typedRange } from './typedRange';

test.each([
  ['price', '5tr', '2 triệu', { price_min: 2e6, price_max: 5e6 }],
  ['area', '52,5 m2', '', { area_min: 52.5 }],
  ['area', '1.200', '80.25', { area_min: 80.25, area_max: 1200 }],
  ['mileage', ' ', '45.000KM', { mileage_max: 45_000 }],
  ['vehicle_year', '2022', '2018', { vehicle_year_min: 2018, vehicle_year_max: 2022 }],
])('%s from "%s" to "%s" is %o', (key, min, max, filters) => {
  expect(readRange(key, { min, max })).toEqual({ filters, errors: {} });
});

test.each([
  ['area', 'rộng', 'Bạn hãy nhập một số, ví dụ 52,5.'],
  ['rooms', '2,5', 'Bạn hãy nhập một số, ví dụ 2.'],
  ['vehicle_year', '19', 'Bạn hãy nhập từ 1900 đến 2100.'],
])('%s refuses "%s"', (key, min, message) => {
  expect(readRange(key, { min, max: '' }).errors).toEqual({ [`${key}.min`]: message });
});

test('any area that is written into the field is read back', () => {
  fc.assert(
    fc.property(fc.nat(1e9), (hundredths) => {
      const min = hundredths / 100;
      expect(readRange('area', typedRange('area', { min })).filters).toEqual({ area_min: min });
    }),
    { seed: 1 },
  );
});
