import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPricing, parsePricing } from '.';

const SALE = { pricing: 'price', price_units: ['total', 'm2'] };
const RENT = { pricing: 'price', price_units: ['month', 'm2'] };
const JOB = { pricing: 'salary', price_units: ['month'] };

describe('parsePricing', () => {
  it.each([
    ['6,8 tỷ', SALE, 6_800_000_000, 'total'],
    ['95 triệu/m2', SALE, 95_000_000, 'm2'],
    ['3,2 tỷ, có thương lượng', SALE, 3_200_000_000, 'total'],
    ['Miễn phí', SALE, 0, 'total'],
    ['300 đ', SALE, 300, 'total'],
    ['6,5 triệu', RENT, 6_500_000, 'month'],
    ['4tr5/th', RENT, 4_500_000, 'month'],
    ['650000 đ / tháng', RENT, 650_000, 'month'],
    ['90 nghìn/m²', RENT, 90_000, 'm2'],
    ['90k/m²/tháng', RENT, 90_000, 'm2'],
  ])('reads the amount and unit of %s', (text, rules, price, price_unit) => {
    const value = { price, price_unit, currency: 'VND', salary: null };
    expect(parsePricing(text, rules)).toEqual({ ok: true, value });
  });

  it.each([
    ['7 - 10 triệu', 7e6, 10e6, 'VND'],
    ['7-10tr', 7e6, 10e6, 'VND'],
    ['7.5 – 8.5 triệu/tháng', 7.5e6, 8.5e6, 'VND'],
    ['Từ 7 đến 10 triệu', 7e6, 10e6, 'VND'],
    ['từ 7 tới 10 triệu', 7e6, 10e6, 'VND'],
    ['800k ~ 1tr2', 800e3, 1.2e6, 'VND'],
    ['7.000.000đ - 10.000.000đ', 7e6, 10e6, 'VND'],
    ['7.000.000 - 10 triệu', 7e6, 10e6, 'VND'],
    ['Lương: 12 triệu gross', 12e6, 12e6, 'VND'],
    ['Từ 15 triệu', 15e6, null, 'VND'],
    ['Trên 15 triệu', 15e6, null, 'VND'],
    ['Tới 20 triệu', null, 20e6, 'VND'],
    ['Lên đến 20tr', null, 20e6, 'VND'],
    ['0 - 20 triệu', null, 20e6, 'VND'],
    ['900 - 1,500 USD', 900, 1500, 'USD'],
    ['$900-$1,500', 900, 1500, 'USD'],
    ['Up to $2k', null, 2000, 'USD'],
    ['Tới 3,000 USD/tháng', null, 3000, 'USD'],
  ])('reads the salary %s', (text, min, max, currency) => {
    const value = { price: min ?? max, price_unit: 'month', currency, salary: { min, max } };
    expect(parsePricing(text, JOB)).toEqual({ ok: true, value });
  });

  it.each([
    'Thoả thuận',
    'thỏa thuận',
    'THOA THUAN',
    'Giá thỏa thuận',
    'Liên hệ',
    '0.0 - 0.0 triệu',
  ])('reads %s as no price', (text) => {
    for (const rules of [SALE, RENT, JOB]) {
      expect(parsePricing(text, rules).value).toMatchObject({ price: null, salary: null });
    }
  });

  it.each([
    ['rẻ lắm', SALE, 'unreadable'],
    ['', SALE, 'unreadable'],
    ['5 - 7 - 9 triệu', JOB, 'unreadable'],
    ['10 triệu - 900 USD', JOB, 'unreadable'],
    ['7 - 10', JOB, 'no_scale'],
    ['850', SALE, 'no_scale'],
    ['999999 tỷ', SALE, 'too_high'],
    ['10 - 7 triệu', JOB, 'reversed_range'],
    ['2 - 3 tỷ', SALE, 'range_outside_jobs'],
    ['Từ 3 triệu/tháng', RENT, 'range_outside_jobs'],
    ['500 USD', RENT, 'usd_outside_jobs'],
    ['5 triệu/tháng', SALE, 'wrong_unit'],
  ])('names why it refuses "%s"', (text, rules, cause) => {
    expect(parsePricing(text, rules)).toEqual({ ok: false, cause });
  });

  it('reads back every salary as it is shown', () => {
    const end = fc.option(fc.integer({ min: 1, max: 2000 }));
    fc.assert(
      fc.property(end, end, fc.constantFrom('VND', 'USD'), (low, high, currency) => {
        fc.pre((low ?? high) !== null && (low ?? 0) <= (high ?? Infinity));
        const step = currency === 'USD' ? 5 : 50_000;
        const salary = { min: low && low * step, max: high && high * step };
        const value = { price: salary.min ?? salary.max, price_unit: 'month', currency, salary };
        expect(parsePricing(formatPricing(value), JOB)).toEqual({ ok: true, value });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
