import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsOf, toWords } from '.';

const complete = (q, ...titles) => completionsOf(toWords(q), titles);

test('the commonest come first, and a spelling without accents gives way', () => {
  expect(complete('can h', 'Căn hộ mini', 'can ho', 'Bán CĂN HỘ', 'Căn hai tầng')).toEqual([
    'căn hộ',
    'căn hộ mini',
    'căn hai',
    'căn hai tầng',
  ]);
});

test('a phrase stops at punctuation, but not inside a figure', () => {
  expect(complete('gi', 'Giá 3,5tr, bao phí')).toEqual(['giá', 'giá 3,5tr']);
});

test('no part of a phone number is offered, however it is spaced', () => {
  const digits = fc.array(fc.tuple(fc.nat(9), fc.constantFrom('', '', ' ', '.', '-')), {
    minLength: 9,
    maxLength: 9,
  });
  fc.assert(
    fc.property(digits, (parts) => {
      const title = `Gọi 0${parts.flat().join('')} nhé`;
      expect([complete('go', title), complete('0', title)]).toEqual([['gọi'], []]);
    }),
    { seed: 1 },
  );
});
