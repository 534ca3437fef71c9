import { CATEGORY } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { reindexOutdated } from './reindex';
import { searchDocuments, searchWords } from './tables';

const server = await startTestServer();

const publish = (...all) => server.publish(...all.map((title) => ({ title })));

async function search(q, filters = {}) {
  const { items, understood } = await server.ok('searchListings', { q, ...filters });
  return { titles: items.map(({ title }) => title), corrected: understood?.corrected_q };
}

test('typed accents come first, and no accents match all', async () => {
  await publish('Bàn gỗ', 'Bán xe');
  expect((await search('bàn')).titles).toEqual(['Bàn gỗ', 'Bán xe']);
  expect((await search('ban')).titles).toEqual(['Bán xe', 'Bàn gỗ']);
});

test.each([
  ['khóa', 'khoá', ['Ổ khoá', 'Ổ khóa', 'Nha khoa']],
  ['kỹ sư', 'kĩ sư', ['Kĩ sư', 'Kỹ sư', 'Ký sự']],
])('"%s" and "%s" give the same results in the same order', async (one, other, titles) => {
  await publish(...titles.toReversed());
  expect([await search(one), await search(other)]).toEqual([{ titles }, { titles }]);
});

test.each([
  ['hxh', 'hẻm xe hơi', 'hẻm xe tải'],
  ['shr', 'sổ hồng riêng', 'sổ hồng chung'],
  ['bstp', 'biển số thành phố', 'biển tỉnh'],
  ['ip 13', 'iPhone 13', 'iPhone 12'],
  ['ip13', 'iPhone 13', 'ip 12'],
  ['airblade', 'Air Blade', 'Blade'],
  ['cx5', 'CX-5', 'CX-8 5 chỗ'],
  ['santafe', 'Santa Fe', 'Santa'],
  ['crv', 'CR-V', 'HR-V'],
  ['s23', 'S 23', 'S22'],
])('"%s" and "%s" find each other, but not "%s"', async (short, long, other) => {
  await publish(short, long, other);
  for (const q of [short, long]) {
    const { titles, corrected } = await search(q);
    expect([titles.sort(), corrected]).toEqual([[short, long].sort(), undefined]);
  }
});

test('an abbreviation with two meanings has that of the listing’s category', async () => {
  await server.publish(
    { title: 'Nhà MT', category_id: CATEGORY.property },
    { title: 'Cerato MT', category_id: CATEGORY.car },
  );
  expect((await search('mặt tiền')).titles).toEqual(['Nhà MT']);
  expect((await search('số sàn')).titles).toEqual(['Cerato MT']);
});

test.each([
  ['huyndai', 'hyundai', 'Hyundai Accent'],
  ['iphnoe 13', 'iphone 13', 'iPhone 13'],
  ['panasnoik', 'panasonic', 'Quạt Panasonic'],
  ['chíhn chủ', 'chính chủ', 'Xe chính chủ'],
  ['nhan vien kinh danh', 'nhan vien kinh doanh', 'Nhân viên kinh doanh'],
  ['nhan vien linh doanh', 'nhan vien kinh doanh', 'Nhân viên kinh doanh'],
  ['bộ thưng mại', 'bộ thương mại', 'Gần Bộ Thương Mại'],
  ['nội thất rầy đủ', 'nội thất đầy đủ', 'Nội thất đầy đủ'],
  ['nhaf ddaats', 'nhà đất', 'Nhà đất'],
  ['bans', 'bán', 'Bán gấp'],
  ['Sỉius', 'sirius', 'Yamaha Sirius'],
])('"%s" is corrected to "%s", unless it is wanted as typed', async (q, corrected, title) => {
  await publish(title, 'Linh kiện');
  expect(await search(q)).toEqual({ titles: [title], corrected });
  expect(await search(q, { spelling: 'typed' })).toEqual({ titles: [] });
});

test('a seller’s own slip is still found', async () => {
  await publish('Huyndai i10', 'Hyundai Kona', 'Sỉius 110');
  expect(await search('huyndai')).toEqual({
    titles: ['Hyundai Kona', 'Huyndai i10'],
    corrected: 'hyundai',
  });
  expect(await search('sirius')).toEqual({ titles: ['Sỉius 110'] });
});

test('real words are not changed to fit a title by chance', async () => {
  await publish('Đi Mỹ cần bán xe', 'Đất Bình Mỹ');
  expect(await search('bánh mì Sài Gòn')).toEqual({ titles: [] });
});

test('a word of a body, a real word alone, and words that only a filter hides stay as typed', async () => {
  await server.publish(
    { title: 'Loa Sony cũ', body: 'hãng Sonya' },
    { title: 'Loa Pony cũ', price: 1 },
  );
  expect(await search('sonya')).toEqual({ titles: ['Loa Sony cũ'] });
  expect(await search('hoa')).toEqual({ titles: [] });
  expect(await search('loa sony cũ', { price_max: 1 })).toEqual({ titles: [] });
});

test.each([
  'a & (b',
  "nha ' q7 \\",
  `${'㍿ '.repeat(90)}q7`,
  'xq '.repeat(66),
  'duoi 0 ty 999999999999999 ty',
])('%s is never an error', async (q) => {
  await publish('㍿');
  expect((await server.call('searchListings', { q })).status).toBe(200);
});

test('documents of an earlier release are rebuilt once, with their words', async () => {
  await publish('Máy Karcher');
  await server.context.db().update(searchDocuments).set({ terms: '', version: 0 });
  await server.context.db().delete(searchWords);

  expect([await reindexOutdated(server.context), await reindexOutdated(server.context)]).toEqual([
    1, 0,
  ]);
  expect((await search('karhcer')).titles).toEqual(['Máy Karcher']);
});
