import { CATEGORY, DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { getImportAccountId, users } from '../account';

const server = await startTestServer();

const idsOf = ({ items }) => items.map(({ id }) => id);

test('the page has the seller and their live listings, by category and in pages', async () => {
  const { id, phone } = await server.signUp('Lê Minh');
  await server.context.db().update(users).set({ description: 'Mua bán xe cũ' });
  const [car, first, second] = await server.publish(
    { user_id: id, category_id: CATEGORY.car },
    { user_id: id },
    { user_id: id },
    { user_id: id, published_at: new Date(server.context.now() - 31 * DAY_MS) },
    {},
  );

  const profile = await server.ok('getSellerProfile', { id });
  expect(profile.seller).toMatchObject({ id, name: 'Lê Minh', description: 'Mua bán xe cũ' });
  expect(profile.categories).toEqual([
    { id: CATEGORY.motorbike, name: 'Xe máy', total: 2 },
    { id: CATEGORY.car, name: 'Ô tô', total: 1 },
  ]);
  expect([idsOf(profile), profile.total]).toEqual([[second, first, car], 3]);
  expect(JSON.stringify(profile)).not.toMatch(new RegExp(`${phone}|0987`));

  const query = { id, category_id: CATEGORY.motorbike, limit: 1, offset: 1 };
  const page = await server.ok('getSellerProfile', query);
  expect([idsOf(page), page.total, page.categories]).toEqual([[first], 2, profile.categories]);
});

test('an anonymous listing leaves no trace on the page', async () => {
  const { id } = await server.signUp();
  await server.publish({ user_id: id });
  const before = await server.ok('getSellerProfile', { id });

  const anonymous = { user_id: id, is_anonymous: true };
  await server.publish(anonymous, { ...anonymous, category_id: CATEGORY.car });
  expect(await server.ok('getSellerProfile', { id })).toEqual(before);
});

test('a system, deleted or unknown account has no page', async () => {
  const user = await server.signUp();
  await server.publish({ user_id: user.id }, {});
  await server.context.db().update(users).set({ phone: null, deleted_at: new Date() });

  for (const id of [user.id, await getImportAccountId(server.context), 999_999]) {
    expect((await server.call('getSellerProfile', { id })).status).toBe(404);
  }
});

test('someone who has never posted under their name has no page', async () => {
  const [buyer, hidden] = [await server.signUp(), await server.signUp()];
  await server.publish({ user_id: hidden.id, is_anonymous: true });

  for (const { id } of [buyer, hidden]) {
    expect((await server.call('getSellerProfile', { id })).status).toBe(404);
  }
});
