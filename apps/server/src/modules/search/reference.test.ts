import { CATEGORY, DAY_MS, HOUR_MS, LISTING_TAG, SERVICE, vipTier } from '@chophien/domain';
import { toWords } from '@chophien/domain/query';
import { inArray } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLACE, startTestServer } from '../../testing';
import { listings } from '../listing';
import { countBy, findNewMatches, indexListings, reindexAll } from '.';
import { sweepDocuments } from './documents/sweep';
import { planOf } from './plan';
import { findPage, lineupOf } from './results';
import { searchCounters } from './tables';

const server = await startTestServer();
const { context } = server;

// The reference reads the listings themselves, and shares nothing with search but its words.

const some = (...values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const text = (maxLength) =>
  fc
    .array(some('bàn', 'bán', 'ban', 'gỗ', 'go', 'sồi', 'loa', 'đỏ'), { maxLength })
    .map((it) => it.join(' '));

const CITIES = [PLACE.hoChiMinh, PLACE.haNoi];
const anyListing = fc
  .record({
    title: text(4),
    body: text(4),
    kind: some(
      { category_id: CATEGORY.car },
      { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertySale },
      { category_id: CATEGORY.property, subcategory_id: CATEGORY.propertyRent },
    ),
    place: some(
      {},
      { other_city_ids: [PLACE.haNoi] },
      { city_id: PLACE.haNoi, district_id: PLACE.baDinh },
    ),
    attributes: some({}, { condition: 1, mileage: 0 }, { condition: 2, mileage: 40_000 }),
    price: some(null, 0, 5e5, 3e6, 3e6, 4e6, 2e9, 1e14),
    services: some(0, 0, 0, 0, SERVICE.vip3, SERVICE.vipS),
    video_url: some(null, 'https://youtu.be/a'),
    hours: fc.nat(59).map((n) => n * 12),
  })
  .map(({ kind, place, ...rest }) => ({ ...kind, ...place, ...rest }));

const anyFilters = fc
  .record({
    q: maybe(text(3).filter(Boolean)),
    category_id: maybe(some(CATEGORY.car, CATEGORY.property, CATEGORY.propertyRent)),
    city_id: maybe(some(...CITIES)),
    other: some(
      {},
      {},
      {},
      {},
      { district_id: PLACE.quan7 },
      { condition: 1 },
      { tag_id: LISTING_TAG.withVideo },
      { price_min: 3e6 },
      { price_max: 3e6 },
      { mileage_max: 39_999 },
    ),
    sort: some(undefined, undefined, undefined, 'newest', 'price_asc', 'price_desc'),
  })
  .map(({ other, ...rest }) => ({ ...rest, ...other }));

const valuesOf = (row) => ({
  category_id: [row.category_id],
  subcategory_id: [row.subcategory_id],
  city_id: [row.city_id, ...row.other_city_ids],
  district_id: [row.district_id],
  condition: [row.attributes.condition],
  tag_id: [row.video_url && LISTING_TAG.withVideo],
});

const has = (text, { key }, marks) =>
  toWords(text).some((it) => it.key === key && (marks === undefined || it.marks === marks));

function matches(row, { q = '', category_id, price_min, price_max, mileage_max, sort, ...ids }) {
  return (
    row.state === 'active' &&
    row.expires_at > context.now() &&
    [undefined, row.category_id, row.subcategory_id].includes(category_id) &&
    Object.entries(ids).every(([key, id]) => id === undefined || valuesOf(row)[key].includes(id)) &&
    (!price_min || (row.price !== null && row.price >= price_min)) &&
    (!price_max || (row.price !== null && row.price <= price_max)) &&
    (!mileage_max || row.attributes.mileage <= mileage_max) &&
    toWords(q).every((word) => has(`${row.title} ${row.body} ${namesOf(row)}`, word))
  );
}

/** The only name that has one of the words. */
const namesOf = (row) => (row.subcategory_id === CATEGORY.propertySale ? 'bán' : '');

function sortKey(row, { q = '', sort }) {
  const latest = [row.pushed_at, row.id];
  if (sort === 'newest') return latest;
  if (sort) return [row.price !== null, sort === 'price_asc' ? -row.price : row.price, ...latest];

  const words = toWords(q);
  const accented = [...new Map(words.filter((it) => it.marks).map((it) => [it.text, it])).values()];
  const pairsOf = (all) => all.slice(1).map(({ key }, at) => `${all[at].key} ${key}`);
  return [
    words.filter((word) => has(row.title, word)).length,
    accented.filter((word) => has(row.title, word, word.marks)).length,
    accented.filter((word) => has(`${row.title} ${row.body} ${namesOf(row)}`, word, word.marks))
      .length,
    [...new Set(pairsOf(words))].filter((it) => pairsOf(toWords(row.title)).includes(it)).length,
    vipTier(row.services),
    ...latest,
  ];
}

function expectedIds(rows, filters) {
  return rows
    .filter((row) => matches(row, filters))
    .map((row) => sortKey(row, filters))
    .sort((a, b) => b.map((value, at) => value - a[at]).find(Boolean) ?? 0)
    .map((key) => key.at(-1));
}

async function change(ids, values) {
  await context.transaction(async () => {
    const changed = context.db().update(listings).set(values).where(inArray(listings.id, ids));
    await indexListings(context, await changed.returning());
  });
}

/** Listings of all ages, of which some are then hidden, pushed, moved, or left to expire. */
async function fillSite(seed) {
  const ids = await server.publish(
    ...fc.sample(anyListing, { seed, numRuns: 150 }).map(({ hours, ...listing }) => ({
      ...listing,
      published_at: new Date(context.now() - hours * HOUR_MS),
    })),
  );
  await change(ids.slice(0, 10), { state: 'hidden' });
  await change(ids.slice(5, 25), { pushed_at: new Date(context.now()), price: 3e6 });
  await change(ids.slice(20, 35), { city_id: PLACE.daNang, district_id: null, other_city_ids: [] });
  server.advance(4 * DAY_MS);
  return context.db().select().from(listings);
}

test('any page is that of the plain order, however little is read at a time', async () => {
  const rows = await fillSite(1);
  const pages = fc.record({ offset: some(0, 0, 1, 3, 9, 40), limit: some(1, 2, 5) });
  const efforts = fc.record({ countTo: some(1, 6, 200), window: some(1, 16) });

  await fc.assert(
    fc.asyncProperty(anyFilters, pages, efforts, async (filters, page, effort) => {
      const all = expectedIds(rows, filters);
      const found = await findPage(context, lineupOf(planOf(filters)), page, effort);

      expect(found.ids).toEqual(all.slice(page.offset, page.offset + page.limit));
      if (found.total_is_exact) expect(found.total).toBe(all.length);
      else expect(found.total).toBeLessThan(all.length);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('reading little at a time changes no page of a search with guesses', async () => {
  await fillSite(2);
  for (const q of [
    'ô tô bàn',
    'nhà q7 gỗ sồi',
    'loa đỏ hà nội dưới 4 triệu',
    'cho thuê nhà đất bán',
  ]) {
    const lineup = lineupOf(planOf({ q }));
    const { ids } = await findPage(context, lineup, { offset: 0, limit: 100 });
    const firstFew = await findPage(
      context,
      lineup,
      { offset: 0, limit: 2 },
      { countTo: 1, window: 1 },
    );
    expect([ids.length > 2, firstFew.ids], q).toEqual([true, ids.slice(0, 2)]);
  }
});

test('counts are right before and after a sweep, or else are said to be lower bounds', async () => {
  const rows = await fillSite(3);
  const leftOut = { category_id: ['condition', 'mileage_max'], city_id: ['district_id'] };

  const countsAreRight = fc.asyncProperty(
    anyFilters,
    some('category_id', 'city_id', 'district_id', 'condition', 'tag_id'),
    some(5, 1000),
    async (filters, key, sampleSize) => {
      const others = Object.entries(filters).filter(
        ([name]) => ![key, ...(leftOut[key] ?? [])].includes(name),
      );
      const expected = new Map();
      for (const row of rows.filter((it) => matches(it, Object.fromEntries(others)))) {
        for (const value of valuesOf(row)[key].filter(Boolean))
          expected.set(value, (expected.get(value) ?? 0) + 1);
      }

      const { total, exact, counts } = await countBy(
        context,
        { ...filters, spelling: 'typed' },
        [key],
        sampleSize,
      );
      if (exact)
        expect([total, counts[key]]).toEqual([expectedIds(rows, filters).length, expected]);
      else expect(sampleSize).toBe(5);
      for (const [value, count] of counts[key])
        expect(count).toBeLessThanOrEqual(expected.get(value));
    },
  );
  await fc.assert(countsAreRight, { seed: 3, numRuns: 40 });
  await sweepDocuments(context);
  await fc.assert(countsAreRight, { seed: 4, numRuns: 20 });
});

test('posts, changes and a sweep at once leave the counters that a rebuild makes', async () => {
  const rows = await fillSite(4);
  await Promise.all([
    ...fc.sample(anyListing, { seed: 5, numRuns: 6 }).map(({ hours, ...it }) => server.publish(it)),
    ...[40, 60, 80].map((from) =>
      change(
        rows.slice(from, from + 20).map(({ id }) => id),
        { services: SERVICE.featured },
      ),
    ),
    sweepDocuments(context),
  ]);
  await sweepDocuments(context);

  const counters = async () =>
    (await context.db().select().from(searchCounters)).map((it) => JSON.stringify(it)).sort();
  const kept = await counters();
  await reindexAll(context);
  expect([kept.length > 0, kept]).toEqual([true, await counters()]);
});

test('new matches are those published after a time, whatever was pushed', async () => {
  const rows = await fillSite(5);
  const after = new Date(context.now() - 9 * DAY_MS);
  const expected = rows
    .filter((row) => matches(row, { q: 'loa' }) && row.published_at > after)
    .sort((a, b) => b.published_at - a.published_at || b.id - a.id)
    .map(({ id, published_at }) => ({ id, published_at }));
  const find = (exceptUserId) =>
    findNewMatches(context, { q: 'loa' }, { after, exceptUserId, limit: 100 });

  expect([expected.length > 2, await find(999)]).toEqual([true, expected]);
  expect(await find(rows[0].user_id)).toEqual([]);
});
