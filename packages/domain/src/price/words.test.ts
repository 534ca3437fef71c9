import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { amountInWords, MAX_PRICE } from '.';

const DIGITS = {
  một: 1,
  mốt: 1,
  hai: 2,
  ba: 3,
  bốn: 4,
  năm: 5,
  lăm: 5,
  sáu: 6,
  bảy: 7,
  tám: 8,
  chín: 9,
};

/** Adds spoken words up as a listener would. */
function listen(text) {
  let [total, group, digit] = [0, 0, 0];
  for (const word of text.split(' ')) {
    const small = { trăm: digit * 100, mươi: digit * 10, mười: 10 }[word];
    const scale = { nghìn: 1e3, triệu: 1e6 }[word];
    if (small !== undefined) [group, digit] = [group + small, 0];
    else if (scale) [total, group, digit] = [total + (group + digit) * scale, 0, 0];
    else if (word === 'tỷ') [total, group, digit] = [(total + group + digit) * 1e9, 0, 0];
    else digit = DIGITS[word] ?? digit;
  }
  return total + group + digit;
}

describe('amountInWords', () => {
  it.each([
    [0, 'không đồng'],
    [11, 'mười một đồng'],
    [15_000, 'mười lăm nghìn đồng'],
    [21_000, 'hai mươi mốt nghìn đồng'],
    [105_000, 'một trăm lẻ năm nghìn đồng'],
    [1_050_000, 'một triệu không trăm năm mươi nghìn đồng'],
    [1_000_005, 'một triệu không trăm lẻ năm đồng'],
    [7_900_000_000, 'bảy tỷ chín trăm triệu đồng'],
    [1_500_000_000_000, 'một nghìn năm trăm tỷ đồng'],
    [MAX_PRICE, 'một trăm nghìn tỷ đồng'],
  ])('says %i', (amount, words) => {
    expect(amountInWords(amount)).toBe(words);
  });

  it('says words that add up to the amount', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: MAX_PRICE }), (amount) => {
        expect(listen(amountInWords(amount))).toBe(amount);
      }),
      { seed: 1 },
    );
  });
});
