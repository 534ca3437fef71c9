import { DAY_MS, SERVICE } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { personalData } from '../../personalData';
import { startTestServer } from '../../testing';
import { financeSteps, transferOf } from '../agentFinance/testFinance';
import { checkBooks } from '../books';

const server = await startTestServer();
const steps = financeSteps(server);
const { team, fund, balances, buyPushUps, bookProblems } = steps;

const refund = async ({ id }) =>
  server.ok('refundInvoice', { id, reason: 'Khách mua nhầm' }, await steps.administrator());
const debtOf = async (agent) => (await server.ok('getCommissionStatistic', {}, agent)).debt;

it('pays 5% of what the main balance paid, and takes it back after unlinking too', async () => {
  const { agent, first } = await team();
  await fund(first, 200_000, 30_019);
  const invoice = await buyPushUps(first, 20);
  expect(await balances(agent)).toEqual({ main: 0, promotional: 3499 });

  await server.ok('unlinkFromAgent', {}, first);
  await buyPushUps(first, 10);
  expect((await balances(agent)).promotional).toBe(3499);
  await refund(invoice);
  expect((await balances(agent)).promotional).toBe(0);
  expect(await bookProblems()).toEqual([]);
});

it('takes back the share of unused days, which earn nothing when spent again', async () => {
  const { agent, first } = await team();
  await fund(first, 400_000);
  const [id] = await server.publish({ user_id: first.id });
  const invoice = await steps.buy({ ...first, classified_id: id }, [
    { service_id: SERVICE.vip1, days: 10 },
  ]);
  server.advance(2.5 * DAY_MS);

  const { version } = await steps.listing(id);
  const verdict = { id, version, reason: 'Tin đăng sai sự thật' };
  await server.ok('takeDownListing', verdict, await steps.administrator());
  await buyPushUps(first, 56);
  expect((await balances(agent)).promotional).toBe(6000);

  await refund(invoice);
  expect((await balances(agent)).promotional).toBe(0);
  expect(await bookProblems()).toEqual([]);
});

it('turns spent commission into a debt, so that buying and refunding in circles gains nothing', async () => {
  const { agent, first } = await team();
  await fund(agent, 1000);
  await fund(first, 400_000);
  const earning = await buyPushUps(first, 80);
  const spending = await buyPushUps(agent, 3);

  await refund(earning);
  expect(await balances(first)).toEqual({ main: 400_000, promotional: 0 });
  expect(await balances(agent)).toEqual({ main: 1000, promotional: 0 });
  expect(await debtOf(agent)).toBe(15_000);

  const again = await buyPushUps(first, 80);
  expect([(await balances(agent)).promotional, await debtOf(agent)]).toEqual([5000, 0]);

  await refund(again);
  await refund(spending);
  expect(await balances(agent)).toEqual({ main: 1000, promotional: 0 });
  expect(await debtOf(agent)).toBe(0);
  expect(await bookProblems()).toEqual([]);
});

it('refunds a member whose agent has deleted their account', async () => {
  const { agent, first } = await team();
  await fund(first, 100_000);
  const invoice = await buyPushUps(first, 20);
  await server.context.transaction(async () => {
    for (const part of Object.values(personalData)) await part.erase(server.context, agent.id);
  });

  await refund(invoice);
  expect((await balances(first)).main).toBe(100_000);
  expect(await bookProblems()).toEqual([]);
});

it('lets the check of the books notice altered transfers, commissions and debts', async () => {
  const { agent, first, second } = await team();
  await fund(agent, 100_000);
  await server.ok('transferToMembers', transferOf([first, 100_000], [second, 0]), agent);
  await buyPushUps(first, 20);
  expect(await bookProblems()).toEqual([]);

  for (const [change, rule] of [
    ['member_transfers set amount = 1000', 'agent transfers agree'],
    ['commissions set debt_after = 1', 'commission debts add up'],
    ['commissions set transfer_id = null', 'commissions agree'],
    ['commissions set amount = 4999', 'commissions follow spend'],
  ]) {
    await server.context.db().execute(sql.raw(`update ${change}`));
    const { rules } = await checkBooks(server.context);
    expect(rules.find(({ name }) => name === rule).total).toBeGreaterThan(0);
  }
});
