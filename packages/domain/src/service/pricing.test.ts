import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apportion, priceLines, sumFigures, sumOf } from './pricing';
import { DEFAULT_VAT_RATES, vatPercentAt } from './vat';

const RUNS = { seed: 7, numRuns: 300 };

const lines = fc.array(
  fc.record({
    service_id: fc.constantFrom(1, 2, 4),
    unit_price: fc.integer({ min: 1000, max: 50_000_000 }),
    quantity: fc.integer({ min: 1, max: 500 }),
  }),
  { minLength: 1, maxLength: 10 },
);
const terms = fc.record({
  rankPercent: fc.integer({ min: 0, max: 10 }),
  vatPercent: fc.integer({ min: 0, max: 30 }),
  coupon: fc.record({ discount: fc.nat(), serviceIds: fc.subarray([1, 2, 4]) }),
});

test('takes off the rank, then the coupon, and finds the VAT inside the rest', () => {
  const priced = priceLines(
    [
      { service_id: 2, unit_price: 20_000, quantity: 7 },
      { service_id: 16, unit_price: 100_000, quantity: 1 },
    ],
    { rankPercent: 4, vatPercent: 8, coupon: { discount: 24_000 } },
  );

  expect(priced).toMatchObject([
    { amount: 140_000, rank_discount: 5600, coupon_discount: 14_000, total: 120_400, vat: 8919 },
    { amount: 100_000, rank_discount: 4000, coupon_discount: 10_000, total: 86_000, vat: 6370 },
  ]);
});

test('every figure is whole đồng, and each line adds up', () => {
  fc.assert(
    fc.property(lines, terms, (lines, terms) => {
      for (const line of priceLines(lines, terms)) {
        const { amount, rank_discount, coupon_discount, total, vat } = line;
        const figures = [amount, rank_discount, coupon_discount, total, vat];
        expect(figures.every((figure) => Number.isSafeInteger(figure) && figure >= 0)).toBe(true);
        expect(total + rank_discount + coupon_discount).toBe(line.unit_price * line.quantity);
        expect(Math.abs(total - vat - total / (1 + terms.vatPercent / 100))).toBeLessThan(0.501);
      }
    }),
    RUNS,
  );
});

test('a coupon is given in full to the lines that it covers, as far as they cost that much', () => {
  fc.assert(
    fc.property(lines, terms, (lines, terms) => {
      const priced = priceLines(lines, terms);
      const covered = priced.filter((line) => terms.coupon.serviceIds.includes(line.service_id));
      const cost = sumOf(covered, (line) => line.amount - line.rank_discount);

      expect(sumFigures(covered).coupon_discount).toBe(Math.min(terms.coupon.discount, cost));
      expect(sumFigures(priced).coupon_discount).toBe(sumFigures(covered).coupon_discount);
    }),
    RUNS,
  );
});

test('shares add up, and none passes its weight', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.array(fc.nat(9)), (amount, weights) => {
      const shares = apportion(amount, weights);
      expect(sumOf(shares, Number)).toBe(Math.min(amount, sumOf(weights, Number)));
      expect(shares.every((share, index) => share >= 0 && share <= weights[index])).toBe(true);
    }),
    RUNS,
  );
});

test.each([
  ['2025-06-30T16:59:59Z', 10],
  ['2025-06-30T17:00:00Z', 8],
  ['2026-12-31T16:59:59Z', 8],
  ['2026-12-31T17:00:00Z', 10],
])('VAT changes at midnight in Vietnam: at %s it is %i%%', (time, percent) => {
  expect(vatPercentAt(DEFAULT_VAT_RATES.toReversed(), Date.parse(time))).toBe(percent);
});
