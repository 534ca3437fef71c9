import {
  DAY_MS,
  FEATURED_FLAGS,
  FREE_QUOTA,
  LISTING_TERM_DAYS,
  normalizePhone,
  vipTier,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_CITIES, sampleWards } from '@chophien/domain/samples';
import { expect, test } from 'vitest';
import { listCities, wardsOf } from '../place';
import { REGULAR } from './logins';
import { planListings } from './plan';

const NOW = Date.parse('2026-03-02T03:00:00Z');
const planned = planListings(2000, NOW);
const distinct = (read, listings = planned) => new Set(listings.map(read)).size;

test('the demo covers every category, most cities and every rank', () => {
  const leaves = CATEGORY_TREE.flatMap((root) => (root.children.length ? root.children : [root]));
  expect(distinct(({ ad }) => ad.subcategory_id ?? ad.category_id)).toBe(leaves.length);
  expect(distinct(({ place }) => place.city_id)).toBeGreaterThan(55);
  expect(distinct(({ seller }) => seller.user_type_id)).toBe(6);
  expect(distinct(({ ad }) => ad.title)).toBeGreaterThan(1900);
});

test('it shows each VIP tier, a varied Nổi bật, and a few expired and anonymous listings', () => {
  const featured = planned.filter(({ services }) => services & FEATURED_FLAGS);
  const ages = planned.map(({ published_at }) => (NOW - published_at.getTime()) / DAY_MS);
  expect(distinct(({ services }) => vipTier(services))).toBe(5);
  expect(distinct(({ ad }) => ad.category_id, featured)).toBeGreaterThan(7);
  expect(Math.min(...ages)).toBeGreaterThan(0);
  expect(ages.filter((age) => age > LISTING_TERM_DAYS)).toHaveLength(30);
  expect(planned.some(({ is_anonymous }) => is_anonymous)).toBe(true);
});

test('no seller is over the free quota, and the demo login has some left everywhere', () => {
  const used = new Map();
  for (const { seller, ad } of planned) {
    const key = `${seller.phone} ${ad.category_id}`;
    used.set(key, (used.get(key) ?? 0) + 1);
    expect(used.get(key)).toBeLessThanOrEqual(
      FREE_QUOTA - (seller.phone === REGULAR.phone ? 1 : 0),
    );
    expect(normalizePhone(seller.phone)).toBe(seller.phone);
  }
});

test('the places that stories use are the ones that the server serves', () => {
  for (const { districts, ...city } of SAMPLE_CITIES) {
    expect(listCities().find(({ id }) => id === city.id)).toEqual({
      ...city,
      districts: expect.arrayContaining(districts),
    });
    for (const { id } of districts)
      expect(wardsOf(id)).toEqual(expect.arrayContaining(sampleWards(id)));
  }
});
