import { MINUTE_MS, SERVICE } from '@chophien/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLACE, samplePosting, startTestServer } from '../../testing';
import { reindexAll } from './reindex';
import { searchDocuments } from './tables';

const server = await startTestServer();

const titles = async (q) =>
  (await server.ok('searchListings', { q })).items.map(({ title }) => title);

test.each([
  'dat nen duong',
  'ĐẤT NỀN',
  'đất nền'.normalize('NFD'),
  'Ðất',
  'nền   đất!',
  '100m2',
  'cx 5',
  'CX-5',
  'so hong',
])('"%s" finds the listing', async (q) => {
  const title = 'Đất nền 100m² mặt đường, đổi CX-5';
  await server.publish({ title, body: 'Có sổ hồng.' }, { title: 'Nhà vườn' });
  expect(await titles(q)).toEqual([title]);
});

test('every word must match', async () => {
  await server.publish({ title: 'Đất nền' }, { title: 'Đất vườn' });
  expect(await titles('dat vuon')).toEqual(['Đất vườn']);
});

test('brand, category and places count as words, but the poster’s name does not', async () => {
  await server.publish(
    { title: 'A', attributes: samplePosting().attributes },
    { title: 'B', city_id: PLACE.binhDuong, district_id: null, other_city_ids: [PLACE.daNang] },
  );
  expect(await titles('xe may honda quan 7')).toEqual(['A']);
  expect(await titles('binh duong ho chi minh da nang')).toEqual(['B']);
  expect(await titles('tuan')).toEqual([]);
});

test('order is title, typed accents, VIP tier, then latest push', async () => {
  const earlier = new Date(server.context.now() - MINUTE_MS);
  const best = [
    { title: 'Đường VIP 1', services: SERVICE.vip1, published_at: earlier },
    { title: 'Đường VIP 3', services: SERVICE.vip3 | SERVICE.featured },
    { title: 'Đường mới' },
    { title: 'Đường cũ', published_at: earlier },
    { title: 'Dương', body: 'gần đường', services: SERVICE.vipS },
    { title: 'Bình Dương', services: SERVICE.vipS },
    { title: 'Chỉ ở mô tả', body: 'mặt đường', services: SERVICE.vipS },
    { title: 'Khác dấu', body: 'đại dương', services: SERVICE.vipS },
  ];
  await server.publish(...best);
  expect(await titles('đường')).toEqual(best.map(({ title }) => title));
});

test('words typed without accents favour no spelling', async () => {
  await server.publish({ title: 'Bàn gỗ', services: SERVICE.vip3 }, { title: 'Ban công' });
  expect(await titles('ban')).toEqual(['Bàn gỗ', 'Ban công']);
});

test('either place of a tone mark is the same accent', async () => {
  await server.publish({ title: 'Điều hòa' }, { title: 'Lọ hoa' }, { title: 'Hóa đơn' });
  expect((await titles('hoà'))[0]).toBe('Điều hòa');
});

test('words side by side beat the same words apart', async () => {
  await server.publish({ title: 'Bàn ăn gỗ' }, { title: 'Bán nhà An Phú' });
  expect(await titles('ban an')).toEqual(['Bàn ăn gỗ', 'Bán nhà An Phú']);
});

test.each(["' OR 1=1 --", '🏍️', '%', 'tin:* | !khac', '\\', '{"x"}'])(
  '%s is plain text',
  async (q) => {
    await server.publish({});
    expect(await titles(q)).toEqual([]);
  },
);

test('any title is found by itself, in any accent form', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string(),
    fc.string({ unit: 'grapheme-composite' }),
  );
  const samples = fc.sample(text, { seed: 7, numRuns: 60 }).map((each, n) => `t${n} ${each}`);
  const ids = await server.publish(...samples.map((title) => ({ title })));

  for (const [n, title] of samples.entries()) {
    const { items } = await server.ok('searchListings', { q: title.normalize('NFD') });
    expect(
      items.map(({ id }) => id),
      title,
    ).toContain(ids[n]);
  }
});

test('a word of any length is stored, and a query past the limit is refused', async () => {
  await server.publish({ title: 'Dài', body: 'ữ'.repeat(10_000) });
  expect(await titles('ữ'.repeat(200))).toEqual(['Dài']);
  expect((await server.call('searchListings', { q: 'a'.repeat(201) })).body.fields).toHaveProperty(
    'q',
  );
});

test('reindexing rebuilds lost and stale documents', async () => {
  await server.publish({ title: 'Mất' });
  await server.context.db().delete(searchDocuments);
  await server.publish({ title: 'Cũ' });
  await server.context.db().update(searchDocuments).set({ terms: '' });

  expect(await reindexAll(server.context)).toBe(2);
  expect([await titles('mat'), await titles('cu')]).toEqual([['Mất'], ['Cũ']]);
});
