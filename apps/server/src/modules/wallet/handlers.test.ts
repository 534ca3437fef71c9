import { DAY_MS, HOUR_MS } from '@chophien/domain';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { addUsers, giveMoney } from '../../testing/money';
import { mainOf, moveMoney, promotionalOf, SYSTEM } from '.';

const server = await startTestServer();
const { context } = server;

/** A gift at 10:00 on 2 March, a purchase at 00:30 on the 3rd, and a gift on the 4th. */
async function userWithHistory(description = 'VIP 1 trong 7 ngày') {
  const user = await server.signUp();
  await giveMoney(context, user.id, 500_000, 30_000);
  server.advance(14.5 * HOUR_MS);
  const purchase = await moveMoney(context, {
    key: 'purchase',
    type: 'purchase',
    description,
    url: '/dashboard/invoices?id=1',
    entries: [
      { account: mainOf(user.id), amount: -250_000 },
      { account: promotionalOf(user.id), amount: -30_000 },
      { account: SYSTEM.revenue, amount: 280_000 },
    ],
  });
  server.advance(DAY_MS);
  await giveMoney(context, user.id, 0, 5000);
  return { user, purchaseId: purchase.id };
}

describe('transactions', () => {
  it('show each transfer once, with the balances after it, and only to its owner', async () => {
    const { user, purchaseId } = await userWithHistory();
    const [otherId = 0] = await addUsers(context, 1);
    const other = await giveMoney(context, otherId, 999);

    const page = await server.ok('getTransactions', { limit: 1, offset: 1 }, user);
    expect(page).toMatchObject({ total: 3, money_in: 535_000, money_out: 280_000 });
    expect(page.items).toEqual([
      {
        id: purchaseId,
        type: 'purchase',
        description: 'VIP 1 trong 7 ngày',
        url: '/dashboard/invoices?id=1',
        ...{ main: -250_000, promotional: -30_000, amount: -280_000 },
        ...{ main_after: 250_000, promotional_after: 0 },
        created_at: '2026-03-02T17:30:00.000Z',
      },
    ]);
    expect(await server.ok('getTransaction', { id: purchaseId }, user)).toEqual(page.items[0]);
    expect((await server.call('getTransaction', { id: other.id }, user)).status).toBe(404);
    expect(await server.ok('getAccount', {}, user)).toMatchObject({
      main_balance: 250_000,
      promotional_balance: 5000,
    });
  });

  it('filter by type, by balance, and by days in Vietnam', async () => {
    const { user } = await userWithHistory();
    const amounts = async (filter: Record<string, string>) =>
      (await server.ok('getTransactions', filter, user)).items.map(
        ({ amount }: { amount: number }) => amount,
      );

    expect(await amounts({ type: 'bonus' })).toEqual([5000, 530_000]);
    expect(await amounts({ to: '2026-03-02' })).toEqual([530_000]);
    expect(await amounts({ from: '2026-03-03', to: '2026-03-03' })).toEqual([-280_000]);
    expect(await server.ok('getTransactions', { balance: 'main' }, user)).toMatchObject({
      total: 2,
      money_in: 500_000,
      money_out: 250_000,
    });

    for (const to of ['2026-03-02', '2026-02-30', '0000-01-01']) {
      const { status, body } = await server.call(
        'getTransactions',
        { from: '2026-03-03', to },
        user,
      );
      expect([status, Object.keys(body.fields)]).toEqual([400, ['to']]);
    }
  });

  it('export for Excel: marked as UTF-8, numbers bare, formulas defused', async () => {
    const { user } = await userWithHistory('=HYPERLINK("x"), nhà đẹp');
    const { file_name, csv } = await server.ok('exportTransactions', { type: 'purchase' }, user);

    expect(file_name).toBe('giao-dich-2026-03-04.csv');
    expect(csv.split('\r\n')).toEqual([
      expect.stringMatching(/^\uFEFFMã giao dịch,Thời gian,Loại,Nội dung,Số tiền \(đ\),/),
      `GD00000002,2026-03-03 00:30,Mua dịch vụ,"'=HYPERLINK(""x""), nhà đẹp",-280000,-250000,-30000,250000,0`,
      '',
    ]);
  });
});
