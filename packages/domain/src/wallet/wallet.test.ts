import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMoneyChange, readTransactionFilter, splitPayment, transactionsUrl } from '.';

const read = (query: string) => readTransactionFilter(new URLSearchParams(query));

describe('a payment', () => {
  it('empties the promotional balance before the main one, and loses nothing', () => {
    const amount = fc.nat(100_000_000);
    fc.assert(
      fc.property(amount, amount, amount, (main, promotional, total) => {
        const split = splitPayment({ main, promotional }, total);
        expect(split.main + split.promotional + split.shortfall).toBe(total);
        expect(split.shortfall).toBe(Math.max(0, total - main - promotional));
        expect(split.promotional).toBe(split.main > 0 ? promotional : Math.min(promotional, total));
      }),
      { seed: 7 },
    );
  });

  it('is written with its sign', () => {
    expect([1_250_000, -500, 0].map(formatMoneyChange)).toEqual(['+1.250.000 đ', '−500 đ', '0 đ']);
  });
});

describe('the filter in an address', () => {
  it('comes back as it went', () => {
    const filter = {
      type: 'refund',
      balance: 'main',
      from: '2026-03-01',
      to: '2026-03-02',
    } as const;
    expect(read(transactionsUrl(filter, { page: 2 }).split('?')[1] ?? '')).toEqual(filter);
  });

  it('drops nonsense and swaps reversed days', () => {
    expect(read('type=x&balance=&from=2026-02-30&to=hôm nay')).toEqual({});
    expect(read('from=2026-03-09&to=2026-03-01')).toEqual({ from: '2026-03-01', to: '2026-03-09' });
  });
});
