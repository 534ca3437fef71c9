import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatExactPrice, formatPrice, MAX_PRICE, parsePrice } from '.';

describe('parsePrice', () => {
  it.each([
    ['8.500.000', 8_500_000],
    ['8,500,000', 8_500_000],
    ['8 500 000', 8_500_000],
    ['8500000', 8_500_000],
    ['8.500.000,00', 8_500_000],
    ['210.000.000 đ', 210_000_000],
    ['210.000.000\u00a0₫', 210_000_000],
    ['150.000VNĐ', 150_000],
    ['0', 0],
    ['500k', 500_000],
    ['1.500k', 1_500_000],
    ['1k5', 1500],
    ['850 ngàn', 850_000],
    ['5 trăm nghìn', 500_000],
    ['4tr5', 4_500_000],
    ['4tr500k', 4_500_000],
    ['1tr050', 1_050_000],
    ['4,5 triệu/tháng', 4_500_000],
    ['5 triệu 1 tháng', 5_000_000],
    ['120tr/m²', 120_000_000],
    ['2 triệu rưỡi', 2_500_000],
    ['1 triệu 250.000 đồng', 1_250_000],
    ['12 củ', 12_000_000],
    ['7.5 tỷ', 7_500_000_000],
    ['7,5 tỉ', 7_500_000_000],
    ['7ty9', 7_900_000_000],
    ['4 tỷ 980', 4_980_000_000],
    ['2 tỷ 9', 2_900_000_000],
    ['2 Tỷ 90 Triệu', 2_090_000_000],
    ['5.990 tỷ', 5_990_000_000],
    ['1.500 tỷ', 1_500_000_000],
    ['1.500,5 tỷ', 1_500_500_000_000],
    ['2 nghìn tỷ', 2_000_000_000_000],
    ['3 tỏi', 3_000_000_000],
    ['8,2 tỷ', 8_200_000_000],
    ['Giá: 3,2 tỷ (TL)', 3_200_000_000],
  ])('reads %s, also in capitals and decomposed', (text, amount) => {
    expect(parsePrice(text)).toBe(amount);
    expect(parsePrice(` ${text.toUpperCase().normalize('NFD')} `)).toBe(amount);
  });

  it.each([
    ['no amount', ['', 'abc', 'thoả thuận', 'tỷ', 'đ', '5 constructor']],
    ['a hidden or rough amount', ['7.x tỷ', '2 tỷ xx', 'nhỉnh 5 tỷ', 'hơn 5 tỷ']],
    ['two possible amounts', ['7t9', '5T', '1.500 triệu', '200.000 tỷ', '7 - 10 triệu']],
    ['parts that do not add up', ['5 triệu 2 tỷ', '2 tỷ 1500 triệu', '7,5 tỷ 200', '4tr 5000']],
    ['something else in it', ['-5 triệu', '5 triệu/năm', '500 USD', '1e9', '40k km', '1.25.000']],
    ['a part of a đồng', ['8,5', '1,2345k']],
  ])('gives null for %s', (_, texts) => {
    expect(texts.filter((text) => parsePrice(text) !== null)).toEqual([]);
  });

  it.each(['100000000000001', '9'.repeat(30), `${'9'.repeat(400)} tỷ`])(
    'keeps a huge amount above the limit (%#)',
    (text) => {
      expect(parsePrice(text)).toBeGreaterThan(MAX_PRICE);
      expect(Number.isSafeInteger(parsePrice(text))).toBe(true);
    },
  );

  it('reads back every exact price', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: MAX_PRICE }), (amount) => {
        expect(parsePrice(formatExactPrice(amount))).toBe(amount);
      }),
      { seed: 1 },
    );
  });

  it('reads the short form and the spoken forms of whole millions without drift', () => {
    const parts = [fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 999 })];
    fc.assert(
      fc.property(...parts, (billions, millions) => {
        const amount = billions * 1e9 + millions * 1e6;
        const padded = String(millions).padStart(3, '0');
        const texts = [
          formatPrice(amount),
          `${billions}ty${padded}`,
          `${billions}.${padded} tỷ`,
          `${billions} Tỷ ${millions} Triệu`,
        ];
        expect(texts.map(parsePrice)).toEqual(texts.map(() => amount));
      }),
      { seed: 2 },
    );
  });

  it('gives a whole amount or null for any mixture of its words', () => {
    const piece = fc.constantFrom('1', '05', '990', '.', ',', ' ', 'tỷ', 'tr', 'k', 'rưỡi', 'đ');
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const amount = parsePrice(pieces.join(''));
        expect(amount === null || (Number.isSafeInteger(amount) && amount >= 0)).toBe(true);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});
