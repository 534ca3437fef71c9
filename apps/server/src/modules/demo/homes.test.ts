import {
  CATEGORY,
  DAY_MS,
  FREE_QUOTA,
  LISTING_TERM_DAYS,
  medianPerM2,
  priceMonths,
} from '@chophien/domain';
import { expect, test } from 'vitest';
import { STARTER_PROJECTS, STARTER_STREETS } from '../place';
import { planHomes } from './homes';
import { planListings } from './plan';

const NOW = Date.parse('2026-03-25T03:00:00Z');
const planned = planListings(2000, NOW);
const homes = planHomes(planned, NOW);
const all = [...planned, ...homes];

test.each([778, 769, 5])('district %i has a sale price for every month', (districtId) => {
  const sales = homes.filter(
    ({ ad, place }) =>
      place.district_id === districtId && ad.subcategory_id === CATEGORY.propertySale,
  );
  for (const { start, end } of priceMonths(NOW)) {
    const ofMonth = sales.filter(({ published_at }) => published_at >= start && published_at < end);
    expect(
      medianPerM2(
        ofMonth.map(({ ad }) => ad),
        'sale',
      ),
    ).not.toBeNull();
  }
});

test('homes bring no new picture, lose no cover, and keep to the free quota', () => {
  const drawn = new Set(planned.flatMap(({ ad }) => ad.pictures));
  expect(homes.every(({ ad }) => ad.pictures.length > 0)).toBe(true);
  expect(homes.every(({ ad }) => ad.pictures.every((svg) => drawn.has(svg)))).toBe(true);

  const used = new Map();
  for (const { ad, seller, published_at } of all) {
    if (ad.category_id !== CATEGORY.property || NOW - published_at >= LISTING_TERM_DAYS * DAY_MS)
      continue;
    used.set(seller.phone, (used.get(seller.phone) ?? 0) + 1);
  }
  expect(Math.max(...used.values())).toBeLessThanOrEqual(FREE_QUOTA);
});

test('a listing has the street and the project that its words name', () => {
  const onStreets = all.filter(({ ad }) => /đường \p{Lu}/u.test(ad.title));
  expect(onStreets.length).toBeGreaterThan(100);
  for (const { ad, place, street_id } of onStreets) {
    const street = STARTER_STREETS.find(({ id }) => id === street_id);
    expect(street?.district_id, ad.title).toBe(place.district_id);
    expect(ad.title).toContain(street.name);
  }

  for (const project of STARTER_PROJECTS.slice(-8)) {
    const inside = homes.filter(({ project_id }) => project_id === project.id);
    expect(inside.length).toBeGreaterThan(8);
    expect(inside.filter(({ ad }) => !ad.title.includes(project.name))).toEqual([]);
  }
});
