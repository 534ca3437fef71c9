import { expect, test } from 'vitest';
import { CATEGORY } from '../category/ids';
import { formatMeasured, pricePerM2, priceVerdict } from '.';

test.each([
  ['price_per_m2', 90, 'Thấp hơn 10% so với khu vực', true],
  ['rent_per_m2', 125, 'Cao hơn 25% so với khu vực', false],
  ['price', 96, 'Tương đương mặt bằng chung', false],
  ['price', 95, 'Thấp hơn 5% so với mặt bằng chung', true],
  ['salary', 120, 'Cao hơn 20% so với mặt bằng chung', true],
  ['salary', 80, 'Thấp hơn 20% so với mặt bằng chung', false],
])('a %s of %i against a median of 100 reads "%s"', (measure, value, label, favorable) => {
  expect(priceVerdict({ measure, value, median: 100 })).toEqual({ label, favorable });
});

test.each([
  ['price_per_m2', 'VND', [88e6, 118e6], '88 - 118 triệu/m²'],
  ['rent_per_m2', 'VND', [250e3], '250 nghìn/m²/tháng'],
  ['salary', 'USD', [800, 1200], '800 - 1.200 USD/tháng'],
  ['price', 'VND', [900e6, 1.1e9], '900 triệu - 1,1 tỷ'],
])('a %s in %s keeps its unit', (measure, currency, amounts, text) => {
  expect(formatMeasured({ measure, currency }, ...amounts)).toBe(text);
});

test.each([
  [{}, 93_269_230],
  [{ price: 13e6, price_unit: 'month' }, 250_000],
  [{ price_unit: 'm2' }, null],
  [{ price: null }, null],
  [{ price: 1 }, null],
  [{ attributes: {} }, null],
  [{ category_id: CATEGORY.furniture }, null],
])('the price per m² of a house with %j is %s', (change, expected) => {
  const house = { category_id: CATEGORY.property, price: 4.85e9, attributes: { area: 52 } };
  expect(pricePerM2({ ...house, price_unit: 'total', ...change })).toBe(expected);
});
