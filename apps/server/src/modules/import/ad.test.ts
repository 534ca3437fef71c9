import { describe, expect, it } from 'vitest';
import { readAd } from './ad';
import { dedupeKeyOf } from './dedupeKey';

const ROW = {
  category_id: 35,
  title: 'Xe số khóa điện',
  price: '18,5 triệu',
  location: 'Quận 7, Tp Hồ Chí Minh',
};
const read = (changes) => readAd({ ...ROW, ...changes }).ad;

describe('reading a row', () => {
  it.each([
    [{ category_id: ' 35 ' }, { category_id: 35, subcategory_id: null }],
    [{ category_id: 46 }, { category_id: 33, subcategory_id: 46, price_unit: 'month' }],
    [
      { category_id: 33, subcategory_id: '169' },
      { subcategory_id: 169, price_unit: 'total' },
    ],
    [
      { category_id: 33, price: '5tr/tháng' },
      { subcategory_id: null, price_unit: 'month' },
    ],
    [
      { category_id: 2, price: '7 - 10 triệu' },
      { subcategory_id: 3, price: 7e6, salary: { min: 7e6, max: 10e6 } },
    ],
    [{ price: 8125 }, { price: 8125 }],
    [{ price: 0 }, { price: 0 }],
    [{ price: null }, { price: null }],
    [{ title: ' Sh\t150 ' }, { title: 'Sh 150', body: '' }],
    [{ body: 'Xe đẹp\r\nGiá tốt' }, { body: 'Xe đẹp\nGiá tốt' }],
  ])('understands %j', (changes, expected) => {
    expect(read(changes)).toMatchObject(expected);
  });

  it.each([
    [{ category_id: undefined }, 'category_id is missing'],
    [{ category_id: 99_999 }, 'category_id "99999" is not the id of a category'],
    [{ subcategory_id: 46 }, 'subcategory_id does not belong to category_id'],
    [{ title: ' ' }, 'title is missing'],
    [{ title: 'Xe' }, 'title "Xe" is shorter than 3 characters'],
    [{ title: 'x'.repeat(121) }, 'title has 121 characters; the limit is 120'],
    [{ body: 'x'.repeat(10_001) }, 'body has 10001 characters; the limit is 10000'],
    [{ price: undefined }, 'price is missing'],
    [{ price: 'rẻ\u001b[2J' }, 'price "rẻ\\u001b[2J" is not one clear amount'],
    [{ price: 8.125 }, 'price 8.125 is not a whole number'],
    [{ price: -1 }, 'price -1 is not a whole number'],
    [{ price: 1e30 }, 'is above the limit'],
    [{ price: '15 - 18 triệu' }, 'is a range, which only a salary may be'],
    [{ location: null }, 'location is missing'],
    [
      { location: 'Quận 13, HCM' },
      'names "Quận 13", which is no district or ward of TP. Hồ Chí Minh',
    ],
    [{ location: 'Hoàng Mai' }, 'Quận Hoàng Mai, Hà Nội; Thị xã Hoàng Mai, Nghệ An'],
  ])('names the cause of a refusal (%#)', (changes, cause) => {
    expect(() => read(changes)).toThrow(cause);
  });
});

describe('the key that prevents repeats', () => {
  const key = (changes) => dedupeKeyOf(read(changes));

  it('stays what earlier runs stored', () => {
    expect(key({})).toMatchInlineSnapshot(`"import:b7Tmnd9gBPbmVQfdzYFOhFuxCy2W4uCEUBQEHMa47go"`);
  });

  it('is the same however the row is spelled', () => {
    const title = 'XE SỐ  KHOÁ ĐIỆN'.normalize('NFD');
    expect(key({ category_id: '35', title, price: 18_500_000, location: 'q7 hcm' })).toBe(key({}));
    expect(key({ location: 'Hà Nội, Huế' })).toBe(key({ location: 'Huế và Hà Nội' }));
  });

  it.each([
    { category_id: 34 },
    { title: 'Xe ga' },
    { price: '18tr' },
    { location: 'Quận 8' },
    { body: 'Mới' },
  ])('differs for %j', (changes) => {
    expect(key(changes)).not.toBe(key({}));
  });
});
