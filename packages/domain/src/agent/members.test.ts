import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from '../text/number';
import { AGENCY, readMemberSettings } from '.';

const limitOf = (typed) => readMemberSettings('', typed).value?.spending_limit;

test.each([
  [' ', null],
  ['0 đ', 0],
  ['2tr5', 2_500_000],
  ['500K', 500_000],
])('a limit typed as %j is %s', (typed, limit) => {
  expect(limitOf(typed)).toBe(limit);
});

test.each(['nhiều', '2 tỷ', '-5000'])('a limit typed as %j is refused with its range', (typed) => {
  expect(readMemberSettings('', typed).fields?.spending_limit).toMatch(/từ 0 đến/);
});

test('a limit of a few đồng is taken for a slip, and asked about', () => {
  expect(readMemberSettings('', '500').fields?.spending_limit).toMatch(/500k hoặc 500tr/);
});

test('a limit that is shown and saved again stays as it was', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: AGENCY.maxSpendingLimit }),
      (limit) => void expect(limitOf(formatNumber(limit))).toBe(limit),
    ),
    { seed: 8 },
  );
});
