import { expect, test } from 'vitest';
import { sellerIdFromPath, sellerUrl } from '.';

test('an address leaves out the first page', () => {
  expect(sellerUrl(42, { page: 1 })).toBe('/nguoi-ban/42');
  expect(sellerUrl(42, { category_id: 35, page: 2 })).toBe('/nguoi-ban/42?category_id=35&page=2');
});

test('only a plain id names a seller', () => {
  expect(sellerIdFromPath('42')).toBe(42);
  for (const segment of ['', '0', '007', '-1', '1e3', '4.2', 'lan', '2147483648']) {
    expect(sellerIdFromPath(segment)).toBeNull();
  }
});
