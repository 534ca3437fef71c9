import { expect, test } from 'vitest';
import { MAX_PRICE } from '../price/schemas';
import { wholePrice } from './pricePerM2';

test.each([
  [5e9, 'total', 100, 5e9],
  [8e6, 'month', undefined, 8e6],
  [50e6, 'm2', 100, 5e9],
  [333, 'm2', 52.5, 17_483],
  [50e6, 'm2', undefined, null],
  [null, 'm2', 100, null],
  [MAX_PRICE, 'm2', 100, MAX_PRICE],
])('%s by %s, for %s m², is %s in all', (price, price_unit, area, whole) => {
  expect(wholePrice({ price, price_unit }, area)).toBe(whole);
});
