import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DUPLICATE_SIMILARITY, shingleSimilarity, shinglesOf, textKeysOf } from './textPrint';

const SEEDED = { seed: 6, numRuns: 100 };

const wordsOf = (prefix) =>
  fc
    .uniqueArray(fc.nat(5000), { minLength: 40, maxLength: 120 })
    .map((numbers) => numbers.map((number) => prefix + number));
const print = (words) => shinglesOf({ title: '', body: words.join(' ') });
const shareKey = (a, b) => textKeysOf(a).some((key) => textKeysOf(b).includes(key));

const AD = {
  title: 'Bán xe Vision 2021 chính chủ',
  body: 'Xe nữ đi làm gần nhà, bảo dưỡng đều ở hãng, hai chìa khóa, sang tên trong ngày.',
};

test('case, accents, punctuation and emoji do not change a print', () => {
  const body = 'XE NU DI LAM GAN NHA 🔥 bao duong deu o hang - hai chia khoa - sang ten trong ngay';
  expect(shingleSimilarity(shinglesOf(AD), shinglesOf({ ...AD, body }))).toBe(1);
});

test('keys stay as they are stored', () => {
  expect(textKeysOf(shinglesOf(AD)).slice(0, 2)).toMatchInlineSnapshot(`
    [
      -1837314829,
      -1616349145,
    ]
  `);
});

test('a short text is like no other, itself included', () => {
  const short = shinglesOf({ title: 'Cần bán gấp', body: 'Giấy tờ đầy đủ, xem tại nhà.' });
  expect(textKeysOf(short)).toEqual([]);
  expect(shingleSimilarity(short, short)).toBe(0);
});

test('a text with a word changed and one added is found and is a duplicate', () => {
  fc.assert(
    fc.property(wordsOf('a'), fc.nat(39), (words, at) => {
      const [one, other] = [print(words), print([...words.with(at, 'khác'), 'nhé'])];
      expect(shareKey(one, other)).toBe(true);
      expect(shingleSimilarity(one, other)).toBeGreaterThan(DUPLICATE_SIMILARITY);
    }),
    SEEDED,
  );
});

test('unrelated texts share no key', () => {
  fc.assert(
    fc.property(wordsOf('a'), wordsOf('b'), (one, other) => !shareKey(print(one), print(other))),
    SEEDED,
  );
});
