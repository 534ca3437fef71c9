import { DAY_MS } from '@chophien/domain';
import { inArray, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { listings } from '../listing';
import { notificationPersonalData } from '../notification';
import { favoritePersonalData, favorites, saveFavorites, tellOfPriceDrops } from '.';

const server = await startTestServer();
const { context } = server;

const edit = (ids, change) =>
  context.db().update(listings).set(change).where(inArray(listings.id, ids));
const told = async (user) =>
  (await notificationPersonalData.export(context, user.id)).notifications;

async function watch(listing = {}) {
  const user = await server.signUp();
  const ids = await server.publish({ title: 'Honda Vision', price: 20_000_000, ...listing });
  await server.ok('addFavorite', { classified_id: ids[0] }, user);

  async function after(...changes) {
    for (const change of changes) {
      await edit(ids, change);
      await Promise.all([tellOfPriceDrops(context), tellOfPriceDrops(context)]);
    }
    return (await told(user)).map(({ title }) => title.replace('Tin bạn đã lưu giảm còn ', ''));
  }
  return { user, ids, after };
}

test('each new low is told once, and a return to an old one is not', async () => {
  const { user, ids, after } = await watch();
  const prices = [20e6, 19e6, 25e6, 19e6, null, 19.5e6, 18e6].map((price) => ({ price }));
  expect(await after(...prices)).toEqual(['19 triệu', '18 triệu']);
  expect((await told(user))[1]).toMatchObject({
    kind: 'price_drop',
    body: 'Honda Vision (giá trước đó: 19 triệu)',
    url: `/tin/honda-vision-${ids[0]}`,
  });
});

test('a drop that the short form would hide is written in full', async () => {
  const { after } = await watch({ price: 20_009_000 });
  expect(await after({ price: 20_001_000 })).toEqual(['20.001.000 đ']);
});

test.each([
  [{}, { price_unit: 'month' }, '800 đồng/tháng'],
  [{}, { currency: 'USD' }, '800 USD'],
  [{ price: null }, {}, '800 đồng'],
])('from %j, a price with %j is only a new start', async (listing, change, text) => {
  const { after } = await watch(listing);
  expect(await after({ ...change, price: 900 }, { price: 800 })).toEqual([text]);
});

test('a favorite from before prices were remembered starts from today’s', async () => {
  const { after } = await watch();
  await context.db().update(favorites).set({ known_price: null, known_unit: null });
  expect(await after({ price: 19e6 }, { price: 18e6 })).toEqual(['18 triệu']);
});

test('a drop waits until the listing is live again', async () => {
  const { after } = await watch();
  server.advance(40 * DAY_MS);
  expect(await after({ price: 19e6 })).toEqual([]);
  expect(await after({ expires_at: new Date(context.now() + DAY_MS) })).toEqual(['19 triệu']);
});

test('a lower salary, or one’s own lower price, is no news', async () => {
  const job = await watch({ salary: { min: 20e6, max: null } });
  expect(await job.after({ price: 9e6, salary_min: 9e6 })).toEqual([]);
  const own = await watch();
  expect(await own.after({ price: 9e6, user_id: own.user.id })).toEqual([]);
});

test('the job goes on past a full batch and across ranges of ids', async () => {
  const user = await server.signUp();
  const near = await server.publish(...Array(101).fill({}));
  await context.db().execute(sql`select setval('listings_id_seq', 25000)`);
  const ids = [...near, ...(await server.publish({}))];
  await saveFavorites(context, user.id, ids);

  await edit(near, { price_unit: 'month' });
  await edit(ids, { price: 1_000_000 });
  await tellOfPriceDrops(context);
  expect(await told(user)).toHaveLength(1);
  expect(await context.db().$count(favorites, sql`known_price = 1000000`)).toBe(102);
});

test('favorites are downloaded and erased with their account', async () => {
  const { user, ids } = await watch();
  expect(await favoritePersonalData.export(context, user.id)).toMatchObject([
    { listing_id: ids[0] },
  ]);
  await favoritePersonalData.erase(context, user.id);
  expect(await context.db().$count(favorites)).toBe(0);
});
