import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isValidTaxCode } from './taxCode';

const VALID = ['0300588569', '0101248141', '0100112437', '0101245486'];

describe('isValidTaxCode', () => {
  it.each([...VALID, '0101248141-001', '0101248141001', ' 0101 248 141 '])('takes %s', (code) => {
    expect(isValidTaxCode(code)).toBe(true);
  });

  it.each(['0300588560', '030058856', '0101248141-000', '0101248141-01', '0000000000', ''])(
    'refuses "%s"',
    (code) => {
      expect(isValidTaxCode(code)).toBe(false);
    },
  );

  it('notices any one mistyped digit', () => {
    const typo = [fc.constantFrom(...VALID), fc.nat(9), fc.integer({ min: 1, max: 9 })];
    fc.assert(
      fc.property(...typo, (code, index, shift) => {
        const mistyped = [...code].with(index, (Number(code[index]) + shift) % 10).join('');
        expect(isValidTaxCode(mistyped)).toBe(false);
      }),
      { seed: 1 },
    );
  });
});
