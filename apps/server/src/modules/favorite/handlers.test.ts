import { DAY_MS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { listings } from '../listing';

const server = await startTestServer();

const savedIds = async (user) => (await server.ok('getFavoriteIds', {}, user)).items;
const idsOf = ({ items, total }) => ({ ids: items.map(({ id }) => id), total });

test('adding and removing can be repeated, and touch only one’s own', async () => {
  const [a, b] = await server.publish({}, {});
  const [user, other] = [await server.signUp(), await server.signUp()];
  await server.ok('addFavorite', { classified_id: b }, other);

  for (const classified_id of [b, a, b]) await server.ok('addFavorite', { classified_id }, user);
  expect(await savedIds(user)).toEqual([b, a]);

  for (const id of [b, b]) await server.ok('removeFavorite', { id }, user);
  expect([await savedIds(user), await savedIds(other)]).toEqual([[a], [b]]);
});

test('a listing that does not exist cannot be saved', async () => {
  expect(
    (await server.call('addFavorite', { classified_id: 7 }, await server.signUp())).status,
  ).toBe(404);
});

test('a merge keeps the guest’s order and passes over what is gone or known', async () => {
  const [a, b, c] = await server.publish({}, {}, {});
  const user = await server.signUp();
  await server.ok('addFavorite', { classified_id: b }, user);
  await server.ok('mergeFavorites', { ids: [] }, user);
  await server.ok('mergeFavorites', { ids: [c, 999, b, a, c] }, user);

  expect(await savedIds(user)).toEqual([b, c, a]);
  expect(idsOf(await server.ok('getFavorites', { limit: 2 }, user))).toEqual({
    ids: [a, c],
    total: 3,
  });
  expect(idsOf(await server.ok('getFavorites', { offset: 2 }, user))).toEqual({
    ids: [b],
    total: 3,
  });
});

test('lists show expired listings, and neither show nor count hidden ones', async () => {
  const published_at = new Date(server.context.now() - 31 * DAY_MS);
  const ids = await server.publish({}, { published_at }, {});
  const user = await server.signUp();
  await server.ok('mergeFavorites', { ids }, user);
  await server.context
    .db()
    .update(listings)
    .set({ state: 'hidden' })
    .where(eq(listings.id, ids[2]));

  const shown = { total: 2, items: [{ state: 'expired' }, { state: 'active' }] };
  expect(await server.ok('getFavorites', {}, user)).toMatchObject(shown);
  expect(await server.ok('getListingsByIds', { ids: ids.toReversed() })).toMatchObject(shown);
  expect(await savedIds(user)).toEqual(ids.slice(0, 2));
});

test('a guest’s ids are paged in the order given, up to 500', async () => {
  const [a, b, c] = await server.publish({}, {}, {});
  const page = await server.ok('getListingsByIds', { ids: [b, 999, c, b, a], offset: 1 });
  expect(idsOf(page)).toEqual({ ids: [c, a], total: 3 });
  expect((await server.call('getListingsByIds', { ids: Array(501).fill(a) })).status).toBe(400);
});
