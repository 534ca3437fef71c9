import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFilters, decodePage, filtersFromSlugs, searchUrl } from './address';

const directory = {
  categories: [{ id: 33, slug: 'bat-dong-san', children: [{ id: 46, slug: 'cho-thue' }] }],
  cities: [{ id: 79, slug: 'ho-chi-minh', districts: [{ id: 778, slug: 'quan-7' }] }],
};

test.each([
  [{}, 1, '/tim-kiem'],
  [{ q: 'xe máy', city_id: 79, sort: 'relevance' }, 2, '/tim-kiem?q=xe+m%C3%A1y&city_id=79&page=2'],
  [
    { category_id: 46, city_id: 79, district_id: 778, price_min: 0 },
    1,
    '/cho-thue/ho-chi-minh/quan-7?price_min=0',
  ],
])('%o on page %i is at %s', (filters, page, url) => {
  expect(searchUrl(filters, directory, page)).toBe(url);
});

test('any filters come back from their address', () => {
  const anyFilters = fc.record(
    {
      q: fc.constantFrom('2019', 'a&b=c', '#1 100%', 'nhà đất'),
      category_id: fc.constantFrom(33, 46, 999),
      city_id: fc.constantFrom(79, 1),
      district_id: fc.constantFrom(778, 5),
      price_max: fc.maxSafeNat().map((amount) => amount % 1e14),
      area_min: fc.nat(1_000_000).map((hundredths) => hundredths / 100),
      sort: fc.constantFrom('newest', 'price_asc'),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anyFilters, (filters) => {
      const url = new URL(searchUrl(filters, directory), 'https://cho.example');
      const [category, city, district] = url.pathname.replace('/tim-kiem', '').split('/').slice(1);
      const fromPath = filtersFromSlugs({ category, city, district }, directory);
      expect({ ...decodeFilters(url.searchParams), ...fromPath }).toEqual(filters);
    }),
    { seed: 1 },
  );
});

test('pairs that make no sense are passed over, and the rest is kept', () => {
  const pairs = new URLSearchParams(
    'q=+sofa+&city_id=abc&price_max=1e99&sort=x&ward_id=99999999999&page=-3',
  );
  expect([decodeFilters(pairs), decodePage(pairs)]).toEqual([{ q: 'sofa' }, 1]);
});

test('an unknown slug names nothing', () => {
  expect(filtersFromSlugs({ category: 'cho-thue', city: 'dau-do' }, directory)).toBeNull();
});

test('an area may have decimals after a dot or a comma, and a price may not', () => {
  const pairs = new URLSearchParams('area_min=52,5&area_max=80.25&price_max=5.000');
  expect(decodeFilters(pairs)).toEqual({ area_min: 52.5, area_max: 80.25 });
});
