import { DAY_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { picture } from '../../testing/pictures';
import { startSession } from '../account';
import { articles, banners } from '../content';
import { actOnListing, expireListings, remindOfExpiry } from '../lifecycle';
import { findListing } from '../listing';
import { photos, storeAvatar, storePhoto } from '../photo';
import { purgeListings } from './purge';
import { removeUnusedPhotos } from './unusedPhotos';

const server = await startTestServer();
const { context } = server;

/** A login lapses after 30 idle days, and these tests wait longer. */
const again = async ({ id }) => ({ token: await startSession(context, id) });

async function runDays(days) {
  server.advance(days * DAY_MS);
  for (const job of [remindOfExpiry, expireListings, purgeListings]) await job(context);
}

async function toldTo(user) {
  const { items } = await server.ok('getNotifications', {}, await again(user));
  return items.map(({ title }) => title.replace('Tin của bạn ', '')).reverse();
}

test('a seller is reminded once in each term, and told once when it ends', async () => {
  const seller = await server.signUp();
  const [id] = await server.publish({ user_id: seller.id }, { user_id: seller.id }, {});

  await runDays(26);
  expect(await toldTo(seller)).toEqual([]);
  await runDays(1);
  await runDays(1);
  expect(await toldTo(seller)).toEqual(['sắp hết hạn']);

  await actOnListing(context, id, 'refresh', seller.id);
  await runDays(2);
  await runDays(0);
  expect(await toldTo(seller)).toEqual(['sắp hết hạn', 'đã hết hạn']);
  await runDays(26);
  expect(await toldTo(seller)).toEqual(['sắp hết hạn', 'đã hết hạn', 'sắp hết hạn']);
});

test('after downtime, expiry catches up with dates as they were and no stale reminder', async () => {
  const seller = await server.signUp();
  const [id] = await server.publish({ user_id: seller.id });
  const { expires_at } = await server.ok('getListing', { id });

  await runDays(45);
  expect(await toldTo(seller)).toEqual(['đã hết hạn']);
  const { items } = await server.ok('getListingHistory', { id }, await again(seller));
  expect(items).toMatchObject([{ kind: 'expire', created_at: expires_at }]);
  expect((await server.ok('getListing', { id })).state).toBe('expired');
});

test('a deleted listing is emptied after 30 days, and its conversation lives on', async () => {
  const [seller, buyer] = [await server.signUp(), await server.signUp()];
  const [id] = await server.publish({ user_id: seller.id, title: 'Honda Vision', body: 'Máy êm' });
  const chat = await server.ok('openConversation', { classified_id: id }, buyer);
  await server.ok(
    'sendMessage',
    { id: chat.id, client_id: crypto.randomUUID(), text: 'Chào' },
    buyer,
  );
  await server.ok('countContact', { site_id: 1, classified_id: id, type: 1 }, buyer);
  await server.ok('deleteListing', { id }, seller);

  await runDays(29);
  expect(await findListing(context, id)).toMatchObject({ title: 'Honda Vision' });

  // The way back closes on time, whether or not the job has run.
  server.advance(DAY_MS);
  const owner = await again(seller);
  expect((await server.call('undeleteListing', { id }, owner)).body.code).toBe('listing_state');
  expect((await server.ok('getMyListingCounts', {}, owner)).deleted).toBe(0);

  await runDays(0);
  expect(await findListing(context, id)).toMatchObject({
    title: 'Tin đã xóa',
    body: '',
    phone: null,
  });
  expect((await server.call('undeleteListing', { id }, owner)).body.code).toBe('listing_state');
  expect((await server.ok('getListingLeads', { id }, owner)).total).toBe(0);
  const inbox = await server.ok('getConversations', {}, await again(buyer));
  expect(inbox.items).toMatchObject([{ listing_title: 'Honda Vision', listing: null }]);
});

test('a photo goes only when it is old and nothing uses it', async () => {
  const { id: user_id } = await server.signUp();
  const content = await picture(320, 320).jpeg().toBuffer();
  const store = () => storePhoto(context, user_id, content);
  const [listed, deleted, banner, linked, unused] = await Promise.all([...Array(5)].map(store));
  const avatar = await storeAvatar(context, user_id, content);

  const [, id] = await server.publish({ photo_ids: [listed.id] }, { photo_ids: [deleted.id] });
  const edited = { title: 'Tết', updated_at: new Date(0) };
  const look = { slot_id: 1, page: 'home', text: '', action: '', url: '/', tone: 'brand' };
  const article = { code: 'tet', kind: 'news', summary: '', body: `[Ảnh](${linked.url})` };
  await context
    .db()
    .insert(banners)
    .values({ ...edited, ...look, photo_id: banner.id });
  await context
    .db()
    .insert(articles)
    .values({ ...edited, ...article });

  server.advance(2 * DAY_MS);
  const drafted = await store();
  server.advance(59 * DAY_MS);
  await actOnListing(context, id, 'delete', user_id);
  await removeUnusedPhotos(context);

  const kept = [listed, deleted, banner, linked, avatar, drafted].map((photo) => photo.id);
  const rows = await context.db().select().from(photos);
  expect(rows.map((row) => row.id).sort()).toEqual(kept.sort());
  expect((await server.request(unused.url)).status).toBe(404);
  expect((await server.request(listed.url)).status).toBe(200);
});

test('the clean-up knows every column that can hold a picture', async () => {
  const columns = await context
    .db()
    .select({ name: sql`table_name || '.' || column_name` })
    .from(sql`information_schema.columns`)
    .where(
      sql`table_schema = 'public' and column_name ~ '(photo|image|picture|logo|avatar|cover)_ids?$'`,
    );

  // A new one belongs in unusedPhotos.ts, unless its photos are of a kind of their own.
  expect(columns.map(({ name }) => name).sort()).toEqual([
    'banners.photo_id',
    'listings.photo_ids',
    'users.avatar_id',
  ]);
});
