import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digitsOnly, formatNumber, parseNumber } from './number';

describe('numbers', () => {
  it.each([
    [0, '0'],
    [1000, '1.000'],
    [1_234_567_890, '1.234.567.890'],
    [1234.5, '1.234,5'],
    [-250_000, '-250.000'],
  ])('shows %d as %s', (value, text) => {
    expect(formatNumber(value)).toBe(text);
  });

  it.each([
    ['45.000', 45_000],
    ['45,000', 45_000],
    ['45 000', 45_000],
    ['52,5', 52.5],
    ['52.5', 52.5],
    ['1.250,5', 1250.5],
    ['0.125', 0.125],
    ['', null],
    ['4x15', null],
    ['-3', null],
    ['1.2.3', null],
  ])('reads "%s" as %s', (text, value) => {
    expect(parseNumber(text)).toBe(value);
  });

  it('reduces input to digits, wide ones included', () => {
    expect(digitsOnly('１２3.456 đ')).toBe('123456');
  });

  it('reads back what it shows', () => {
    fc.assert(
      fc.property(fc.nat(), (hundredths) => {
        expect(parseNumber(formatNumber(hundredths / 100))).toBe(hundredths / 100);
      }),
      { seed: 1 },
    );
  });
});
