import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTicks, labelsThatFit, valueAxis } from './axes';

const tickTexts = (values, unit) => formatTicks(valueAxis(values, true).ticks, unit);

test.each([
  [[0, 0], 'number', ['0', '1', '2', '3', '4']],
  [[1], 'number', ['0', '1', '2', '3', '4']],
  [[14_200], 'number', ['0', '5.000', '10.000', '15.000']],
  [[1_400_000], 'number', ['0', '0,5 triệu', '1 triệu', '1,5 triệu']],
  [[-90_000, 80_000], 'money', ['−100 nghìn', '−50 nghìn', '0', '50 nghìn', '100 nghìn']],
  [[1.5e12], 'money', ['0', '500 tỷ', '1.000 tỷ', '1.500 tỷ']],
])('the axis of %j in %s', (values, unit, texts) => {
  expect(tickTexts(values, unit)).toEqual(texts);
});

test('the first and last ticks are the edges of the plot, and every value lies between', () => {
  const value = fc.oneof(
    fc.integer({ min: -20, max: 20 }),
    fc.integer({ min: -1e5, max: 1e5 }).map((whole) => whole / 100),
    fc.integer().map((whole) => whole * 40_000),
  );

  fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.boolean(), (values, fromZero) => {
      const { y, ticks } = valueAxis(values, fromZero);
      expect([ticks[0], ticks.at(-1)].map(y).map(Math.round).map(Math.abs)).toEqual([100, 0]);
      expect(values.every((one) => y(one) > -1e-6 && y(one) < 100 + 1e-6)).toBe(true);
      expect(new Set(formatTicks(ticks, 'money')).size).toBe(ticks.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('labels thin out evenly and keep the latest', () => {
  expect(labelsThatFit(Array(30).fill('15/03'), 30)).toEqual([5, 13, 21, 29]);
  expect(labelsThatFit(['T1', 'T2', 'T3'], 30)).toEqual([0, 1, 2]);
});
