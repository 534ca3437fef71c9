import { SERVICE } from '@chophien/domain';
import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { financeSteps, pushUps, transferOf } from './testFinance';

const server = await startTestServer();
const steps = financeSteps(server);
const { team, fund, order, balances, bookProblems } = steps;

const outcomesOf = async (calls) =>
  (await Promise.all(calls)).map(({ status, body }) => (status === 200 ? 'ok' : body.code));

it('lets no more through than the limit when purchases come at once', async () => {
  const { agent, first } = await team();
  await fund(first, 400_000);
  await steps.setLimit(agent, first, 100_000);
  const orders = await Promise.all([1, 2, 3, 4, 5].map(() => order(first, pushUps(8))));

  const outcomes = await outcomesOf(orders.map((each) => server.call('buyBasket', each, first)));
  expect(outcomes.sort()).toEqual(['ok', 'ok', ...Array(3).fill('spending_limit_reached')]);
  expect((await balances(agent)).promotional).toBe(4000);
});

it('gives to all or to none when a member leaves during a transfer', async () => {
  const { agent, first, second } = await team();
  await fund(agent, 100_000);

  let made = 0;
  for (const leaver of [first, second, first, second]) {
    const [transfer, unlink] = await outcomesOf([
      server.call('transferToMembers', transferOf([first, 1000], [second, 1000]), agent),
      server.call('unlinkFromAgent', {}, leaver),
    ]);
    expect([unlink, transfer]).toEqual(['ok', expect.stringMatching(/^(ok|members_changed)$/)]);
    if (transfer === 'ok') made += 1;
    await steps.link(agent, leaver);
  }
  expect((await balances(first)).main).toBe(made * 1000);
  expect((await balances(second)).main).toBe(made * 1000);
});

it('runs transfers, purchases, refunds and take-downs of one agency at once without deadlock', async () => {
  const { agent, first, second } = await team();
  const admin = await steps.administrator();
  for (const user of [agent, first, second]) await fund(user, 400_000);
  const vip = [{ service_id: SERVICE.vip3, days: 2 }];

  for (const member of [first, second, second]) {
    const [id] = await server.publish({ user_id: member.id });
    const invoice = await steps.buy({ ...member, classified_id: id }, vip);
    await steps.buy({ ...agent, classified_id: id }, vip);
    const verdict = { id, version: (await steps.listing(id)).version, reason: 'Tin sai sự thật' };
    const transfer = transferOf([first, 1000], [second, 2000]);
    const purchases = await Promise.all(
      [agent, first, second].map(async (user) => [await order(user, pushUps(2)), user]),
    );

    const outcomes = await outcomesOf([
      server.call('takeDownListing', verdict, admin),
      server.call('transferToMembers', transfer, agent),
      server.call('transferToMembers', transfer, agent),
      ...purchases.map(([input, user]) => server.call('buyBasket', input, user)),
      server.call('refundInvoice', { id: invoice.id, reason: 'Khách mua nhầm' }, admin),
    ]);
    expect(outcomes.slice(0, -1)).toEqual(Array(6).fill('ok'));
    expect(outcomes.at(-1)).toMatch(/^(ok|invoice_not_refundable)$/);
  }

  const sent = await server.ok('getTransactions', { type: 'transfer' }, agent);
  expect(sent).toMatchObject({ total: 3, money_out: 9000 });
  expect(await bookProblems()).toEqual([]);
});
