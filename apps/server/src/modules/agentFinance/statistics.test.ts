import { HOUR_MS, MINUTE_MS } from '@chophien/domain';
import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { financeSteps, transferOf } from './testFinance';

const server = await startTestServer();
const steps = financeSteps(server);
const { fund, buyPushUps } = steps;

async function topUp(user, amount) {
  const { id } = await server.ok(
    'createDeposit',
    { amount, request_id: crypto.randomUUID() },
    user,
  );
  await server.simulators.payments.pay((await server.ok('momoCheckout', { id }, user)).pay_url);
}

it('cuts days, weeks and months at midnight in Vietnam', async () => {
  // A Sunday, and the last day of its month.
  server.advance(Date.parse('2026-05-31T23:30:00+07:00') - server.context.now());
  const { agent, first } = await steps.team();
  await fund(first, 300_000);
  await buyPushUps(first, 20);
  server.advance(HOUR_MS);
  await buyPushUps(first, 40);

  for (const [date_type, before, length] of [
    ['day', '2026-05-31', 30],
    ['week', '2026-05-25', 12],
    ['month', '2026-05-01', 12],
  ]) {
    const { points } = await server.ok('getCommissionStatistic', { date_type }, agent);
    expect(points).toHaveLength(length);
    expect(points.slice(-2)).toEqual([
      { date: before, earned: 5000, taken_back: 0 },
      { date: '2026-06-01', earned: 10_000, taken_back: 0 },
    ]);
  }
});

it('covers only what a member did while linked, and names nobody who has left', async () => {
  const [agent, rival, user] = [await steps.agent(), await steps.agent(), await steps.person()];
  const report = (name, sender = agent) => server.ok(`get${name}Statistic`, {}, sender);
  async function beActive(amount, count) {
    server.advance(MINUTE_MS);
    await topUp(user, amount);
    await server.publish({ user_id: user.id, published_at: new Date(server.context.now()) });
    await buyPushUps(user, count);
    server.advance(MINUTE_MS);
  }

  await beActive(100_000, 1);
  await steps.link(agent, user);
  await beActive(200_000, 10);
  await fund(agent, 30_000);
  await server.ok('transferToMembers', transferOf([user, 30_000]), agent);

  const who = { user_id: user.id, name: 'Ngô Thùy Trang' };
  expect((await report('Member')).members).toEqual([
    { ...who, joined: 1, listings: 1, invoices: 1 },
  ]);
  expect((await report('Transaction')).members).toEqual([
    { ...who, transferred: 30_000, deposited: 200_000, spent: 50_000 },
  ]);

  await server.ok('unlinkFromAgent', {}, user);
  await steps.link(rival, user);
  await beActive(50_000, 4);

  expect((await report('Invoice')).members).toEqual([
    { user_id: null, name: 'Thành viên đã rời', invoices: 1, paid: 50_000, refunded: 0 },
  ]);
  expect((await report('Transaction')).totals).toEqual({
    transferred: 30_000,
    deposited: 0,
    spent: 50_000,
  });
  expect((await report('Commission', rival)).totals).toEqual({ earned: 1000, taken_back: 0 });
});
