import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMyListingsQuery, MY_LISTING_TABS, matchesOwnSearch, myListingsUrl } from '.';

const decode = (url) => decodeMyListingsQuery(new URL(url, 'http://localhost').searchParams);

test('an address gives back its query', () => {
  const query = fc.record({
    user_id: fc.constantFrom(undefined, 1, 4021),
    state: fc.constantFrom(...MY_LISTING_TABS.map(({ state }) => state)),
    website: fc.constantFrom(undefined, 1, 2, 3),
    q: fc.string({ unit: 'grapheme', maxLength: 20 }),
    page: fc.integer({ min: 1, max: 500 }),
  });
  fc.assert(
    fc.property(query, (given) => void expect(decode(myListingsUrl(given))).toEqual(given)),
    { seed: 6 },
  );
});

test('nonsense in an address is passed over', () => {
  expect(decode('/?state=constructor&website=9&page=-1&user_id=1.5')).toEqual({
    state: 'active',
    q: '',
    page: 1,
  });
});

test.each([
  ['dien thoai', true],
  ['THOẠI  điện', true],
  ['điện thoại'.normalize('NFD'), true],
  ['ipho', true],
  ['#4021', true],
  ['402', false],
  ['dien may', false],
])('searching own listings for %j finds it: %s', (q, isFound) => {
  expect(matchesOwnSearch({ id: 4021, title: 'Điện thoại iPhone 13' }, q)).toBe(isFound);
});
