import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  amountSchema,
  formatExactPrice,
  formatPrice,
  formatPriceRange,
  formatPricing,
  MAX_PRICE,
  PRICE_MESSAGES,
  parsePrice,
} from '.';

describe('formatPrice', () => {
  it.each([
    [0, '0 đồng'],
    [1000, '1.000 đồng'],
    [1500, '1,5 nghìn'],
    [850_000, '850 nghìn'],
    [4_500_000, '4,5 triệu'],
    [419_999_999, '419,99 triệu'],
    [999_999_999, '999,99 triệu'],
    [1_000_000_000, '1 tỷ'],
    [7_390_000_000, '7,39 tỷ'],
    [1_299_000_000, '1,299 tỷ'],
    [1_500_000_000_000, '1.500 tỷ'],
    [null, 'Thỏa thuận'],
  ])('shows %s as %s', (amount, text) => {
    expect(formatPrice(amount)).toBe(text);
  });

  it('never rounds up, and cuts off less than one percent', () => {
    const amounts = fc.integer({ min: 3, max: 12 }).chain((digits) => fc.nat(10 ** digits - 1));
    fc.assert(
      fc.property(amounts, (amount) => {
        const shown = parsePrice(formatPrice(amount));
        expect(shown).toBeLessThanOrEqual(amount);
        expect(shown).toBeGreaterThanOrEqual(amount * 0.99);
      }),
      { seed: 1 },
    );
  });
});

describe('other price texts', () => {
  it('shows every digit of an exact price', () => {
    expect(formatExactPrice(4_850_000_000)).toBe('4.850.000.000 đ');
    expect(formatExactPrice(1200, 'USD')).toBe('1.200 USD');
  });

  it.each([
    [{ price: 6.5e6, price_unit: 'month' }, '6,5 triệu/tháng'],
    [{ price: 95e6, price_unit: 'm2' }, '95 triệu/m²'],
    [{ price: null, price_unit: 'month' }, 'Thỏa thuận'],
    [{ price: 7e6, price_unit: 'month', salary: { min: 7e6, max: 10e6 } }, '7 - 10 triệu/tháng'],
    [{ price: 9e6, price_unit: 'month', salary: { min: null, max: 9e6 } }, 'Tới 9 triệu/tháng'],
  ])('shows a price with its unit (%#)', (pricing, text) => {
    expect(formatPricing({ currency: 'VND', salary: null, ...pricing })).toBe(text);
  });

  it.each([
    [undefined, undefined, null],
    [0, 5e9, 'Dưới 5 tỷ'],
    [30e6, undefined, 'Trên 30 triệu'],
    [2e9, 3e9, '2 - 3 tỷ'],
    [800e6, 1e9, '800 triệu - 1 tỷ'],
  ])('names the filter from %s to %s', (min, max, text) => {
    expect(formatPriceRange(min, max)).toBe(text);
  });
});

describe('amountSchema', () => {
  it('takes whole amounts up to the limit', () => {
    expect(amountSchema.parse(MAX_PRICE)).toBe(MAX_PRICE);
    expect(amountSchema.safeParse(MAX_PRICE + 1).error.issues[0].message).toBe(
      PRICE_MESSAGES.tooHigh,
    );
  });

  it.each([-1, 0.5, 1e-20, MAX_PRICE - 1 / 64, '5000', Number.NaN])('refuses %s', (value) => {
    expect(amountSchema.safeParse(value).success).toBe(false);
  });
});
