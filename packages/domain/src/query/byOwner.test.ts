import { expect, test } from 'vitest';
import { saysByOwner, toWords } from '.';

const says = (...texts) => saysByOwner(texts.map(toWords));

test.each([
  'CHÍNH CHỦ bán',
  'xe chinh chu',
  'xe 9 chủ',
  'còn hàng không, chính chủ',
  '500k chính chủ',
  'sổ hồng chính chủ',
  'là chính chủ',
])('"%s" is by its owner', (text) => expect(says('Bán', text)).toBe(true));

test.each([
  'không chính chủ',
  'ko chinh chu',
  'xe k chính chủ',
  'không phải là chính chủ',
  'chỉnh chu',
  'chính hãng',
])('"%s" is not', (text) => expect(says(text)).toBe(false));

test('a denial outweighs another mention', () => {
  expect(says('Xe không chính chủ', 'Bao sang tên chính chủ')).toBe(false);
});
