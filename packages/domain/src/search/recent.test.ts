import { expect, test } from 'vitest';
import { rememberSearch } from './recent';

test('a repeated search moves to the front, whatever its case', () => {
  expect(rememberSearch(['sofa', 'Xe Máy', 'tủ'], 'xe máy')).toEqual(['xe máy', 'sofa', 'tủ']);
});

test('the last twenty are kept, newest first', () => {
  const searches = Array.from({ length: 25 }, (_, index) => `tin ${index}`);
  expect(searches.reduce(rememberSearch, [])).toEqual(searches.slice(5).reverse());
});
