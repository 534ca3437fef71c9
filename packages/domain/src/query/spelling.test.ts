import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beforeTelex, fromTelex, isWithinSlips, oneSlipFrom, toWords } from '.';

const spelling = (text) => toWords(text).map(({ key, marks }) => key + marks);

test.each([
  ['khóa', 'khoá'],
  ['kỹ', 'kĩ'],
  ['quý', 'QUÍ'],
  ['cx5', 'CX-5'],
  ['60m²', '60 m2'],
])('"%s" and "%s" are the same words', (one, other) => {
  expect(spelling(one)).toEqual(spelling(other));
});

test.each([
  ['tai', 'tay'],
  ['túi', 'túy'],
  ['bán', 'bàn'],
])('"%s" and "%s" are not', (one, other) => {
  expect(spelling(one)).not.toEqual(spelling(other));
});

test('Telex keys make syllables, wherever the marks were pressed', () => {
  const typed = toWords('nhaf ddaats dduwowngf dduongwf nguwowif quaanj gias thuees cuwar hoawcj');
  expect(typed.map(fromTelex).join(' ')).toBe('nhà đất đường đường người quận giá thuế cửa hoặc');
  expect(toWords('nha sirius iphone').map(fromTelex)).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['Sỉius', 'sirius'],
  ['Vío', 'vios'],
  ['Ưave', 'wave'],
  ['Fỏd', 'ford'],
])('"%s" may have been typed as "%s"', (garbled, name) => {
  expect(toWords(garbled).flatMap(beforeTelex)).toContain(name);
});

test('a real syllable is no garbled name', () => {
  expect(toWords('mã tét').flatMap(beforeTelex)).toEqual([]);
});

test('the words one slip away are exactly those at distance one', () => {
  const word = fc.stringMatching(/^[abc]{1,5}$/);
  fc.assert(
    fc.property(word, word, (a, b) => {
      expect(oneSlipFrom(a).includes(b)).toBe(a !== b && isWithinSlips(a, b, 1));
      expect(isWithinSlips(a, b, 2)).toBe(isWithinSlips(b, a, 2));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
