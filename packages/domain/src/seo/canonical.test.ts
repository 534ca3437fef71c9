import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATEGORY_TREE } from '../catalog';
import { SAMPLE_CITIES } from '../samples';
import { canonicalOf } from './canonical';

const directory = { categories: CATEGORY_TREE, cities: SAMPLE_CITIES };
const canonical = (address) =>
  canonicalOf(new URL(`https://cho.example${address}`), directory).path;

test.each([
  ['/?utm_source=zalo&page=3', '/'],
  ['/o-to/ha-noi?sort=newest&fbclid=1&page=2#price_max=5', '/o-to/ha-noi?page=2'],
  ['/O-To/?page=1', '/o-to'],
  ['/tim-kiem?city_id=1&category_id=34', '/o-to/ha-noi'],
  ['/o-to?brand_id=5&city_id=1&spelling=typed', '/o-to/ha-noi?brand_id=5'],
  ['/tim-kiem?q=xe&gclid=x', '/tim-kiem?q=xe'],
  ['/tin/xe-may-12?page=2&utm_medium=x', '/tin/xe-may-12'],
  ['/account/policy?page=2', '/account/policy?page=2'],
  ['/account/confirm-email?code=123456', '/account/confirm-email'],
  ['/nguoi-ban/7?x=1&page=2&category_id=35', '/nguoi-ban/7?category_id=35&page=2'],
  ['//other.example/a', '/other.example/a'],
])('%s is known as %s', (address, expected) => {
  expect(canonical(address)).toBe(expected);
});

test('a canonical address is its own, whatever the order of the query', () => {
  const paths = fc.constantFrom(
    '/tim-kiem',
    '/xe-may',
    '/o-to/ha-noi/',
    '/contact',
    '/nguoi-ban/3',
  );
  const pairs = fc.shuffledSubarray(
    'category_id=34 city_id=79 district_id=778 sort=newest page=4 q=xe price_max=9 ref=a'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(paths, pairs, (path, query) => {
      const once = canonical(`${path}?${query.join('&')}`);
      expect(canonical(once)).toBe(once);
      expect(canonical(`${path}?${query.toReversed().join('&')}`)).toBe(once);
      expect(once).not.toMatch(/sort=|ref=/);
    }),
    { seed: 1 },
  );
});
