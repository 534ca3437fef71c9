import { beforeEach, describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { addUsers, giveMoney } from '../../testing/money';
import { balancesOf, mainOf, moveMoney, promotionalOf, SYSTEM } from '.';

const { context } = await startTestServer();

const spend = (key: string, main: number, promotional = 0) =>
  moveMoney(context, {
    key,
    type: 'purchase',
    description: 'VIP 1',
    entries: [
      { account: mainOf(1), amount: -main },
      { account: promotionalOf(1), amount: -promotional },
      { account: SYSTEM.revenue, amount: main + promotional },
    ],
  });

const refusal = (code: string) => ({ status: 400, failure: { code } });

beforeEach(async () => {
  await addUsers(context, 1);
  await giveMoney(context, 1, 10_000, 3000);
});

describe('moving money', () => {
  it('answers a repeat with the first transfer, even when the wallet is empty by then', async () => {
    const first = await spend('a', 10_000);
    expect(await spend('a', 10_000)).toEqual({ id: first.id, repeated: true });
    expect(await balancesOf(context, 1)).toEqual({ main: 0, promotional: 3000 });
  });

  it('refuses the same key with other amounts', async () => {
    await spend('a', 1000);
    await expect(spend('a', 2000)).rejects.toMatchObject(refusal('request_reused'));
    await expect(spend('a', 0, 1000)).rejects.toMatchObject(refusal('request_reused'));
  });

  it('names the shortfall, and leaves the transaction and the key usable', async () => {
    await context.transaction(async () => {
      await expect(spend('a', 12_500)).rejects.toMatchObject({
        failure: { code: 'insufficient_funds', message: expect.stringContaining('2.500 đ') },
      });
      await spend('a', 10_000, 3000);
    });
    expect(await balancesOf(context, 1)).toEqual({ main: 0, promotional: 0 });
  });

  it('takes neither fractions of a đồng nor entries that do not add up', async () => {
    await expect(spend('a', 0.5)).rejects.toThrow('whole');
    const entries = [{ account: mainOf(1), amount: 1 }];
    await expect(
      moveMoney(context, { key: 'b', type: 'bonus', description: '', entries }),
    ).rejects.toThrow('zero');
  });

  it('reverses a transfer only once, whatever the key', async () => {
    const { id } = await spend('a', 4000, 3000);
    const reverse = (key: string) =>
      moveMoney(context, {
        key,
        type: 'refund',
        description: 'Hoàn tiền',
        reversesId: id,
        entries: [
          { account: mainOf(1), amount: 4000 },
          { account: promotionalOf(1), amount: 3000 },
          { account: SYSTEM.revenue, amount: -7000 },
        ],
      });

    expect((await reverse('r')).repeated).toBe(false);
    expect((await reverse('r')).repeated).toBe(true);
    await expect(reverse('other')).rejects.toMatchObject(refusal('already_reversed'));
    expect(await balancesOf(context, 1)).toEqual({ main: 10_000, promotional: 3000 });
  });
});
