import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MIN_SUMMARY_COUNT, robustSummary } from '.';

const honestPrices = fc.array(fc.integer({ min: 10e6, max: 35e6 }), {
  minLength: 5,
  maxLength: 60,
});
const absurdPrice = fc.oneof(
  fc.integer({ min: -5, max: 2e6 }),
  fc.integer({ min: 2e8, max: 1e14 }),
);

test('gives the quartiles and the count', () => {
  expect(robustSummary([50, 20, 40, 30, 60])).toEqual({ count: 5, low: 30, median: 40, high: 50 });
  expect(robustSummary([20, 30, 40, 50, 60, 72])).toMatchObject({ low: 33, median: 45, high: 58 });
});

test('absurd prices do not make up the minimum', () => {
  const few = Array(MIN_SUMMARY_COUNT - 1).fill(20e6);
  expect(robustSummary([])).toBeNull();
  expect(robustSummary([...few, 1, 20e9, 0, Number.NaN, Infinity])).toBeNull();
});

test('says nothing when the prices do not agree', () => {
  const five = (price) => Array(5).fill(price);
  expect(robustSummary([...five(1e3), ...five(1e6), ...five(1e9)])).toBeNull();
});

test('a minority of absurd prices changes nothing', () => {
  fc.assert(
    fc.property(honestPrices, fc.array(absurdPrice, { maxLength: 60 }), (honest, absurd) => {
      const mixed = [...absurd.slice(0, honest.length - 1), ...honest];
      expect(robustSummary(mixed)).toEqual(robustSummary(honest));
    }),
    { seed: 1 },
  );
});

test('the quartiles are in order, within the prices, and the same in any order', () => {
  fc.assert(
    fc.property(honestPrices, (prices) => {
      const { low, median, high, count } = robustSummary(prices);
      const figures = [Math.min(...prices), low, median, high, Math.max(...prices)];
      expect(figures).toEqual(figures.toSorted((a, b) => a - b));
      expect(count).toBe(prices.length);
      expect(robustSummary(prices.toReversed())).toEqual({ low, median, high, count });
    }),
    { seed: 1 },
  );
});
