import { DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { findNewMatches } from '../search';

const server = await startTestServer();

const idsOf = ({ items }) => items.map(({ id }) => id);

test('col_id finds the live listings of a collection, beside any other filter and in any order', async () => {
  const staff = await server.signUpStaff('moderator');
  const longAgo = new Date(server.context.now() - 29 * DAY_MS);
  const [dear, cheap, brief] = await server.publish(
    { title: 'Honda Vision đỏ', price: 30e6 },
    { title: 'Yamaha Sirius', price: 9e6 },
    { title: 'Honda Wave', price: 12e6, published_at: longAgo },
    { title: 'Honda Vision xanh', price: 1e6 },
  );
  const title = 'Xe cho sinh viên';
  const { id } = await server.ok(
    'createCollection',
    { title, listing_ids: [dear, cheap, brief, dear] },
    staff,
  );
  const search = (filters) => server.ok('searchListings', { col_id: id, ...filters });

  expect(await search({ limit: 1 })).toMatchObject({ total: 3, total_is_exact: true });
  expect(idsOf(await search({ sort: 'price_asc' }))).toEqual([cheap, brief, dear]);
  expect(idsOf(await search({ q: 'vision' }))).toEqual([dear]);
  expect(idsOf(await search({ price_max: 10e6 }))).toEqual([cheap]);
  expect(
    (await server.ok('getFilterValues', { col_id: id, keys: ['city_id', 'col_id'] })).total,
  ).toBe(3);
  expect((await server.ok('getQuickLinks', { col_id: id })).outline.names).toEqual([
    { key: 'col_id', id, name: title },
  ]);
  expect(
    await findNewMatches(
      server.context,
      { col_id: id },
      { after: new Date(0), exceptUserId: staff.id, limit: 9 },
    ),
  ).toHaveLength(3);

  server.advance(DAY_MS);
  expect((await search()).total).toBe(2);
  expect((await server.ok('getEditedCollections', {}, staff)).items).toMatchObject([
    { size: 3, live: 2 },
  ]);

  await server.ok('updateCollection', { id, version: 1, title, listing_ids: [cheap] }, staff);
  expect(idsOf(await search())).toEqual([cheap]);
  await server.ok('deleteCollection', { id }, staff);
  expect((await search()).total).toBe(0);
});

test('listings are picked by words, addresses or a number, and must exist', async () => {
  const staff = await server.signUpStaff();
  const [one, other] = await server.publish({ title: 'Honda Vision' }, { title: 'Yamaha Sirius' });
  const pick = async (q) => idsOf(await server.ok('getCollectionCandidates', { q }, staff));

  expect(await pick('sirius')).toEqual([other]);
  expect(await pick(`${one}`)).toEqual([one]);
  expect(
    await pick(`https://chophien.example/tin/yamaha-${other}?from=9 /tin/${one}#anh-2`),
  ).toEqual([other, one]);
  expect(
    (await server.call('createCollection', { title: 'Xe tốt', listing_ids: [other + 1] }, staff))
      .body.code,
  ).toBe('listing_unknown');
});
