import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vietnamDay } from '../time/format';
import { priceMonths } from './months';
import { medianPerM2, medianRent, priceSeries } from './priceSeries';
import { formatUnitPrice, priceTrend } from './trend';

const home = (price, price_unit = 'total', property_type = 1) => ({
  price,
  price_unit,
  attributes: { area: 50, property_type },
});
const some = (length, ...rest) => Array(length).fill(home(...rest));

test('twelve Vietnamese months follow each other up to the present one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 3e12 }), (now) => {
      const months = priceMonths(now);
      expect(months).toHaveLength(12);
      expect(months.at(-1).name).toBe(vietnamDay(now).slice(0, 7));
      for (const [index, { name, start, end }] of months.entries()) {
        expect(vietnamDay(start)).toBe(`${name}-01`);
        expect(vietnamDay(start - 1).slice(0, 7)).not.toBe(name);
        expect(end).toBe(months[index + 1]?.start ?? end);
      }
    }),
    { seed: 1 },
  );
});

test('a few absurd prices change neither the median nor its count', () => {
  const honest = fc.array(fc.integer({ min: 4e9, max: 8e9 }), { minLength: 5 });
  const absurd = fc.array(fc.constantFrom(1, 5e6, 5e12, 1e14), { maxLength: 4 });
  const median = (prices) =>
    medianPerM2(
      prices.map((price) => home(price)),
      'sale',
    );
  fc.assert(
    fc.property(honest, absurd, (prices, noise) => {
      expect(median(prices).count).toBe(prices.length);
      expect(median([...noise, ...prices])).toEqual(median(prices));
    }),
    { seed: 1 },
  );
});

test('each unit of price is read for what it is', () => {
  expect(medianPerM2(some(5, 200_000, 'm2'), 'rent').median).toBe(200_000);
  expect(medianPerM2(some(5, 10e6, 'month'), 'rent').median).toBe(200_000);
  expect(medianPerM2(some(5, 10e6, 'month'), 'sale')).toBeNull();
  expect(medianRent([...some(3, 200_000, 'm2'), ...some(2, 9e6, 'month')])).toBe(10e6);
});

test('a kind gets its own line from three months with a price', () => {
  const both = [...some(5, 5e9), ...some(5, 3e9, 'total', 2)];
  const kinds = [
    { id: 1, name: 'Nhà' },
    { id: 2, name: 'Đất' },
  ];
  const series = priceSeries([both, both, some(5, 5e9), some(4, 5e9)], 'sale', kinds);
  expect(series.map(({ name, points }) => [name, points.map((point) => point?.count)])).toEqual([
    ['Tất cả', [10, 10, 5, undefined]],
    ['Nhà', [5, 5, 5, undefined]],
  ]);
});

test('a trend ends at the last known month, and falls back to all kinds', () => {
  const points = [null, { median: 80_040_000, count: 5 }, { median: 99_990_000, count: 7 }, null];
  const prices = {
    months: ['2026-01', '2026-02', '2026-03', '2026-04'],
    series: [{ property_type: null, points }],
  };
  expect(priceTrend(prices, 2536)).toMatchObject({
    months: [{ median: null }, { median: 80e6 }, { median: 100e6 }],
    latest: { month: '2026-03', median: 100e6 },
    change: { since: '2026-02', percent: 25 },
    count: 12,
  });
  expect(priceTrend({ ...prices, series: [] })).toBeNull();
  expect(formatUnitPrice(184_620, 'rent')).toEqual({ figure: '185', unit: 'nghìn/m²/tháng' });
});

test('a trend is of the commonest kind unless another, or all, is asked for', () => {
  const series = [
    [null, 30],
    [1, 10],
    [2, 20],
  ].map(([property_type, count]) => ({ property_type, points: [{ median: 1e6, count }] }));
  const shown = (wanted) =>
    priceTrend({ months: ['2026-01'], series }, wanted).series.property_type;
  expect([undefined, 1, 'all', 3].map(shown)).toEqual([2, 1, null, null]);
});
