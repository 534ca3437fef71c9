import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brandsOf, CATEGORY_TREE } from '../catalog';
import { CATEGORY } from '../category/ids';
import { formatPrice } from '../price/format';
import { searchFiltersSchema } from '../search/schemas';
import { foldText } from '../text/fold';
import { createGazetteer, createLexicon, parseQuery, runsOutside, textOf } from '.';

const SEEDED = { seed: 4, numRuns: 300 };

const city = (label, city_id, ...names) => ({ label, level: 'city_id', ids: { city_id }, names });
const district = (label, city_id, district_id, names, localNames = []) => ({
  label,
  level: 'district_id',
  ids: { city_id, district_id },
  names,
  localNames,
});
const lexicon = createLexicon({ categories: CATEGORY_TREE, brandsOf });
const gazetteer = createGazetteer([
  city('Hà Nội', 1, 'Hà Nội'),
  city('HCM', 79, 'tp hcm'),
  city('An Giang', 89, 'An Giang'),
  district('Quận 7', 79, 778, ['quận 7', 'q 7']),
  district('Củ Chi', 79, 783, ['Củ Chi']),
  district('Chợ Mới', 89, 893, ['huyện Chợ Mới'], ['Chợ Mới']),
]);

const parse = (q, filters = {}) => parseQuery({ ...filters, q }, lexicon, gazetteer);

/** Chips in brackets, then the keywords. */
function read(q, filters) {
  const { words, guesses, overruled } = parse(q, filters);
  const keywords = runsOutside(words, [...guesses, ...overruled]).map(textOf);
  return [...guesses.map(({ label }) => `[${label}]`), ...keywords].join(' ');
}

test.each([
  ['nha q7 duoi 5 ty', '[Mua bán nhà đất] [Quận 7] [Dưới 5 tỷ]'],
  ['nhà Q.7 dưới 10tr', '[Cho thuê nhà đất] [Quận 7] [Dưới 10 triệu]'],
  ['cho thue chung cu 2-3pn hanoi', '[Căn hộ cho thuê] [2 - 3 phòng ngủ] [Hà Nội]'],
  ['dat 5 cu chi', '[Củ Chi] dat 5'],
  ['nha 2 ty 3 pn', '[Mua bán nhà đất] [Khoảng 2 tỷ] [3 phòng ngủ]'],
  ['nha 50-70m² 2 ty 5', '[Mua bán nhà đất] [50 - 70 m²] [Khoảng 2,5 tỷ]'],
  ['từ 500 triệu đến 1 tỉ', '[500 triệu - 1 tỷ]'],
  ['loa < 8.500.000đ', '[Dưới 8,5 triệu] loa'],
  ['vios 2019 - 400 trieu', '[Toyota Vios] [Đời 2019] [Khoảng 400 triệu]'],
  ['o to doi 2018 tro len', '[Ô tô] [Đời từ 2018]'],
  ['audi q7 2019', '[Audi Q7] [Đời 2019]'],
  ['peugeot 2008', '[Peugeot 2008]'],
  ['honda city', '[Honda City]'],
  ['luong 10-15tr', '[Việc làm] [Lương 10 - 15 triệu]'],
  ['viec lam 10 trieu', '[Việc làm] [Lương trên 10 triệu]'],
  ['cho moi an giang', '[Chợ Mới] [An Giang]'],
  ['vision 40k km', '[Honda Vision] 40k km'],
  ['iphone 13 den 15 trieu', '[Khoảng 15 triệu] iphone 13 den'],
  ['nhà dưới 1 tỷ 500 triệu', '[Mua bán nhà đất] [Dưới 1,5 tỷ]'],
  ['1 - 1 ty 50tr', '[1 - 1,05 tỷ]'],
  ['loa dưới 3 triệu 500k', '[Dưới 3,5 triệu] loa'],
  ['nhà trên 2 tỷ dưới 3 tỷ', '[Mua bán nhà đất] [2 - 3 tỷ]'],
  ['dat tu 50m2, duoi 80m2', '[Đất] [50 - 80 m²]'],
  ['việc làm tại hà nội', '[Việc làm] [Hà Nội]'],
  ['nha o khu vuc q7 tai tp hcm', '[Bất động sản] [Quận 7] [HCM]'],
  ['xe tải hà nội', '[Hà Nội] xe tải'],
  ['bong tai ha noi', '[Hà Nội] bong tai'],
  ['tìm phòng trọ ở quận 7', '[Phòng trọ] [Quận 7]'],
  ['muốn thuê nhà', '[Cho thuê nhà đất]'],
  ['tìm việc kế toán', '[Việc làm] kế toán'],
])('"%s" is read as %s', (q, expected) => {
  expect(read(q)).toBe(expected);
});

test.each([
  'iphone 13 cu',
  'lịch 2019',
  'quần 7 màu',
  'tivi 4k',
  'tủ 2 ngăn',
  'xe 100.000 km',
  '0912.345.678',
  '50 triệu/m2',
  'trả trước 20 triệu',
  'nhà hàng',
  'đất sét',
  'mũ bảo hiểm xe máy',
  'thuê xe máy',
  'bàn laptop',
  'áo polo',
  'team lead',
  'ma can',
  'cho moi de',
  'gần quận 7',
  'gần khu vực quận 7',
  'tìm chó lạc',
])('"%s" is only words', (q) => {
  expect(read(q)).toBe(q);
});

test.each([
  ['vios ha noi', { city_id: 79 }, '[Toyota Vios]'],
  ['vios tại hà nội', { city_id: 79 }, '[Toyota Vios]'],
  ['vios q7', { city_id: 79 }, '[Toyota Vios] [Quận 7]'],
  ['loa duoi 5 trieu', { price_min: 9e6 }, 'loa'],
  ['ô tô', { category_id: CATEGORY.job }, 'ô tô'],
  ['can ho', { category_id: CATEGORY.propertyRent }, '[Căn hộ cho thuê]'],
  ['lead 2019', { category_id: CATEGORY.motorbike }, '[Honda Lead] [Đời 2019]'],
  ['tren 15tr', { category_id: CATEGORY.job }, '[Lương trên 15 triệu]'],
])('"%s" within %o is read as %s', (q, filters, expected) => {
  expect(read(q, filters)).toBe(expected);
});

test('parts mean the same in any order, case and accent form', () => {
  const parts = ['2 phòng ngủ', 'quận 7', 'dưới 5 tỷ', 'trên 60m2', 'TP.HCM'];
  const forms = [(q) => q, (q) => q.toUpperCase(), (q) => q.normalize('NFD'), foldText];
  const labels = (q) =>
    parse(q)
      .guesses.map(({ label }) => label)
      .sort();
  const order = fc.shuffledSubarray(parts, { minLength: parts.length });

  fc.assert(
    fc.property(order, fc.constantFrom(...forms), (shuffled, form) => {
      expect(labels(form(`căn hộ ${shuffled.join(' ')}`))).toEqual(
        ['Căn hộ bán', '2 phòng ngủ', 'Quận 7', 'Dưới 5 tỷ', 'Từ 60 m²', 'HCM'].sort(),
      );
    }),
    SEEDED,
  );
});

test('a price that the site prints is read back', () => {
  const price = fc.tuple(fc.integer({ min: 1, max: 999 }), fc.constantFrom(1e4, 1e5, 1e7, 1e9));
  fc.assert(
    fc.property(price, ([figure, scale]) => {
      const [guess] = parse(`dưới ${formatPrice(figure * scale)}`).guesses;
      expect(guess.filters.price_max).toBe(figure * scale);
    }),
    SEEDED,
  );
});

test('any text gives valid filters, each from words of its own', () => {
  const pieces = 'nha q 7 0 2019 99999999999 ty tr k m2 pn duoi tu den luong vios ha noi - . , /';
  const piece = fc.oneof(fc.constantFrom(...pieces.split(' ')), fc.constant(' '), fc.string());
  const text = fc.array(piece, { maxLength: 20 }).map((all) => all.join(''));

  fc.assert(
    fc.property(fc.oneof(text, fc.string({ unit: 'grapheme' })), (q) => {
      const { words, guesses } = parse(q);
      for (const { key } of words) expect(key).toMatch(/^[\p{L}\p{N}]+$/u);

      let end = 0;
      for (const { kind, from, to, label, filters = {} } of guesses) {
        // A salary shares the word "lương" with the category that it implies.
        if (kind !== 'salary') expect(from).toBeGreaterThanOrEqual(end);
        expect([from < to, to <= words.length]).toEqual([true, true]);
        expect(label).not.toMatch(/^$|undefined|null|NaN/);
        expect(searchFiltersSchema.safeParse(filters).success).toBe(true);
        end = to;
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
