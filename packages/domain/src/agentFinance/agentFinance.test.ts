import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TRANSFER_METHOD } from '../business/constants';
import { vietnamDay } from '../time/format';
import {
  commissionOn,
  readTransferForm,
  settleCommission,
  statisticPeriods,
  TRANSFER_MESSAGES,
} from '.';

const RUN = { seed: 8 };

describe('commission', () => {
  it('never grows by splitting a purchase', () => {
    const amount = fc.nat(10 ** 9);
    fc.assert(
      fc.property(
        amount,
        amount,
        (a, b) => commissionOn(a) + commissionOn(b) <= commissionOn(a + b),
      ),
      RUN,
    );
    expect([19, 20, 99_999].map(commissionOn)).toEqual([0, 1, 4999]);
  });

  it('neither overdraws nor loses a đồng, whatever is earned, spent and taken back', () => {
    const step = fc.tuple(fc.integer({ min: -5000, max: 5000 }), fc.nat(5000));
    fc.assert(
      fc.property(fc.array(step), (steps) => {
        let [balance, debt, earned, spent] = [0, 0, 0, 0];
        for (const [change, wish] of steps) {
          const outcome = settleCommission(change, debt, balance);
          balance += outcome.moved;
          debt = outcome.debt;
          earned += change;
          expect(Math.min(balance, debt)).toBe(0);
          expect(balance + spent - debt).toBe(earned);
          spent += Math.min(wish, balance);
          balance -= Math.min(wish, balance);
        }
      }),
      RUN,
    );
  });
});

it('ends a statistic with the period that holds today, and starts weeks on Monday', () => {
  const time = fc.integer({ min: Date.UTC(2024, 0), max: Date.UTC(2032, 0) });
  fc.assert(
    fc.property(time, (now) => {
      const today = vietnamDay(now);
      const weeks = statisticPeriods('week', now);
      expect(statisticPeriods('day', now).at(-1)).toBe(today);
      expect(statisticPeriods('month', now).at(-1)).toBe(`${today.slice(0, 8)}01`);
      expect(new Set(statisticPeriods('month', now)).size).toBe(12);
      expect(weeks.map((day) => new Date(day).getUTCDay())).toEqual(Array(12).fill(1));
      expect([0, 1, 2, 3, 4, 5, 6]).toContain((Date.parse(today) - Date.parse(weeks[11])) / 864e5);
    }),
    RUN,
  );
});

describe('the transfer form', () => {
  const { all, separate } = TRANSFER_METHOD;

  it.each(['1.500.000', '1500000', ' 1,5 triệu ', '1tr5', '1500k'])('reads %s', (amount) => {
    expect(readTransferForm(all, [1, 2], { amount })).toMatchObject({ total: 3_000_000 });
  });

  it('gives nothing for an empty field, and ignores members who are gone', () => {
    expect(readTransferForm(separate, [1, 2], { amount_2: '50k', amount_3: '1tr' })).toEqual({
      members: [
        { user_id: 1, amount: 0 },
        { user_id: 2, amount: 50_000 },
      ],
      total: 50_000,
      problems: {},
    });
  });

  it('puts each problem on its field', () => {
    const typed = { amount_1: '51tr', amount_2: 'abc', amount_3: '-50k', amount_4: '5k' };
    expect(readTransferForm(separate, [1, 2, 3, 4], typed).problems).toEqual({
      amount_1: TRANSFER_MESSAGES.range,
      amount_2: expect.any(String),
      amount_3: expect.any(String),
    });
    expect(readTransferForm(separate, [1, 2], {}).problems).toEqual({
      amount_1: TRANSFER_MESSAGES.nobody,
    });
  });
});
