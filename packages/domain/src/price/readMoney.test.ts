import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber, MAX_PRICE, PRICE_MESSAGES } from '../index';
import { readMoney, unitNamedIn } from './readMoney';

const SEEDED = { seed: 1, numRuns: 300 };

test('the digits that the field writes read back as the same amount', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: MAX_PRICE }),
      fc.constantFrom('VND', 'USD'),
      (amount, currency) => {
        expect(readMoney(formatNumber(amount), currency)).toEqual({ amount });
      },
    ),
    SEEDED,
  );
});

test('a digit added anywhere in grouped digits counts as a digit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1000, max: 1e12 }), fc.nat(), (amount, place) => {
      const text = formatNumber(amount);
      const at = place % (text.length + 1);
      const edited = `${text.slice(0, at)}5${text.slice(at)}`;
      expect(readMoney(edited)).toEqual({ amount: Number(edited.replaceAll('.', '')) });
    }),
    SEEDED,
  );
});

test.each(['850.00', '7.9', 'rẻ lắm', '-5', '...'])('"%s" is refused, not guessed', (text) => {
  expect(readMoney(text)).toEqual({ problem: PRICE_MESSAGES.notANumber });
});

test('an amount past the limit is named as such', () => {
  expect(readMoney('200000 tỷ')).toEqual({ problem: PRICE_MESSAGES.tooHigh });
});

test('a typed unit is never dropped for another', () => {
  expect(unitNamedIn('45tr/m2')).toBe('m2');
  expect(unitNamedIn('6 triệu/tháng')).toBe('month');
  expect(unitNamedIn('6 triệu')).toBeUndefined();
  expect(readMoney('45tr/m2', 'VND', 'm2')).toEqual({ amount: 45_000_000 });
  expect(readMoney('45tr/m2').problem).toMatch(/Đơn vị/);
});

test('a bare small number is not taken for so many đồng, but free and dollars are', () => {
  for (const text of ['8', '27', '999']) expect(readMoney(text).problem).toContain(`${text}tr`);
  expect([readMoney('0'), readMoney('800', 'USD')]).toEqual([{ amount: 0 }, { amount: 800 }]);
});

test('"thoả thuận" is pointed to its own choice', () => {
  expect(readMoney('Thoả thuận').problem).toMatch(/chọn thỏa thuận/);
});
