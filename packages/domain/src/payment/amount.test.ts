import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatExactPrice } from '../price/format';
import { DEPOSIT_MESSAGES, readDepositAmount } from './amount';
import { depositAmountSchema } from './schemas';

test.each([
  ['200k', { amount: 200_000 }],
  [' 1tr5 ', { amount: 1_500_000 }],
  ['50 triệu', { amount: 50_000_000 }],
  ['', { error: DEPOSIT_MESSAGES.missing }],
  ['9.999', { error: DEPOSIT_MESSAGES.tooSmall }],
  ['50.000.001', { error: DEPOSIT_MESSAGES.tooLarge }],
])('"%s" is read as %j', (text, reading) => {
  expect(readDepositAmount(text)).toEqual(reading);
});

test('the form takes just the amounts that the server takes', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(20_000), fc.nat(100_000_000)), (amount) => {
      const expected = depositAmountSchema.safeParse(amount).data;
      expect(readDepositAmount(formatExactPrice(amount)).amount).toBe(expected);
    }),
    { seed: 7 },
  );
});
