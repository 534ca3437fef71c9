import { expect, test } from 'vitest';
import { CATEGORY_TREE } from '../catalog';
import { CATEGORY } from '../category/ids';
import { articleUrl, POLICY } from '../content';
import { listingDetailSchema, SERVICE, vipTier } from '../listing';
import { homeSchema, PATH } from '../site';
import {
  SAMPLE_CITIES,
  SAMPLE_FOOTER,
  SAMPLE_NOW,
  SAMPLE_SITE_CONFIG,
  sampleHome,
  sampleListing,
  sampleListings,
  sampleNewWards,
  sampleWards,
} from '.';

test('sample listings are valid, distinct, live and newest first', () => {
  const listings = sampleListings({ count: 200 });
  const times = listings.map(({ published_at }) => Date.parse(published_at));
  for (const listing of listings) {
    expect(listingDetailSchema.parse(listing)).toEqual(listing);
    expect(Date.parse(listing.expires_at)).toBeGreaterThan(SAMPLE_NOW);
  }
  expect(new Set(listings.map(({ id }) => id)).size).toBe(200);
  expect(times).toEqual(times.toSorted((a, b) => b - a));
  expect(times[0]).toBeLessThan(SAMPLE_NOW);
  expect(listings.some(({ services }) => vipTier(services))).toBe(true);
  expect(listings.some(({ services }) => services & SERVICE.featured)).toBe(true);
});

test('a seed always gives the same listings, and a longer list starts with the shorter', () => {
  const five = sampleListings({ count: 5, seed: 7 });
  expect(sampleListings({ count: 8, seed: 7 }).slice(0, 5)).toEqual(five);
  expect(sampleListings({ count: 1, seed: 8 })[0].title).not.toBe(five[0].title);
});

test.each([CATEGORY.property, CATEGORY.propertyRent, CATEGORY.car])(
  'a page of category %i stays in it, and neighbours look different',
  (categoryId) => {
    const listings = sampleListings({ count: 20, categoryId });
    for (const [index, listing] of listings.entries()) {
      expect([listing.category_id, listing.subcategory_id]).toContain(categoryId);
      expect(listing.cover.url === listings[index + 1]?.cover.url).toBe(false);
    }
  },
);

test('the sample listing follows its overrides', () => {
  expect(sampleListing().address).toContain('Quận 7');
  expect(sampleListing({ id: 9, title: 'Nhà đẹp', images: [] })).toMatchObject({
    url: '/tin/nha-dep-9',
    cover: null,
    image_count: 0,
  });
});

test('every sample district has wards, and each leads to a new ward that remembers it', () => {
  for (const city of SAMPLE_CITIES) {
    for (const district of city.districts) {
      expect(sampleWards(district.id).length).toBeGreaterThan(0);
      for (const ward of sampleWards(district.id)) {
        const successor = sampleNewWards(city.new_province_id).find(
          ({ id }) => id === ward.new_ward_id,
        );
        expect(successor.former).toContainEqual({
          city_id: city.id,
          district_id: district.id,
          ward_id: ward.id,
        });
      }
    }
  }
});

test('the sample home page is valid, and menus link only to pages that exist', () => {
  const categories = CATEGORY_TREE.flatMap((root) => [root, ...root.children]);
  const policies = Object.values(POLICY).map(articleUrl);
  const pages = [...Object.values(PATH), ...policies, ...categories.map(({ slug }) => `/${slug}`)];
  const links = Object.values({ ...SAMPLE_SITE_CONFIG, ...SAMPLE_FOOTER })
    .filter(Array.isArray)
    .flat();
  expect(homeSchema.safeParse(sampleHome()).success).toBe(true);
  expect(links.filter(({ url }) => !pages.includes(url) && !/^(tel|mailto):/.test(url))).toEqual(
    [],
  );
});
