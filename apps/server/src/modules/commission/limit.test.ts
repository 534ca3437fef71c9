import { HOUR_MS } from '@chophien/domain';
import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { financeSteps, pushUps } from '../agentFinance/testFinance';

const server = await startTestServer();
const { team, fund, buyPushUps, setLimit, administrator, person, link } = financeSteps(server);

const quoteOf = async (user, count) =>
  (await server.call('quoteBasket', pushUps(count), user)).body;

it('names the limit in the quote, counts both balances, and frees what is refunded', async () => {
  const { agent, first } = await team();
  await fund(first, 500_000, 20_000);
  await setLimit(agent, first, 100_000);
  const { id } = await buyPushUps(first, 14);

  expect(await quoteOf(first, 6)).toMatchObject({ total: 30_000 });
  expect(await quoteOf(first, 7)).toMatchObject({
    code: 'spending_limit_reached',
    message: expect.stringMatching(/hạn mức 100\.000 đ.*còn được chi 30\.000 đ/),
  });

  await server.ok('refundInvoice', { id, reason: 'Khách mua nhầm' }, await administrator());
  expect(await quoteOf(first, 20)).toMatchObject({ total: 100_000 });
  await setLimit(agent, first, 0);
  expect((await quoteOf(first, 1)).code).toBe('spending_limit_reached');
});

it('holds for an invoice that is paid later, until the month ends in Vietnam', async () => {
  const { agent, first } = await team();
  server.advance(Date.parse('2026-03-31T23:00:00+07:00') - server.context.now());
  await setLimit(agent, first, 100_000);
  const open = await buyPushUps(first, 12);
  await fund(first, 500_000);
  await buyPushUps(first, 12);

  const pay = async () => (await server.call('payInvoice', { id: open.id }, first)).body;
  expect((await pay()).code).toBe('spending_limit_reached');
  server.advance(HOUR_MS - 1);
  expect((await pay()).code).toBe('spending_limit_reached');
  server.advance(1);
  expect((await pay()).status).toBe('paid');
});

it('leaves out what was spent before joining, and ends with the link', async () => {
  const { agent } = await team();
  const user = await person();
  await fund(user, 400_000);
  await buyPushUps(user, 20);
  await setLimit(agent, await link(agent, user), 50_000);
  await buyPushUps(user, 10);

  expect((await quoteOf(user, 1)).code).toBe('spending_limit_reached');
  await server.ok('unlinkFromAgent', {}, user);
  expect(await quoteOf(user, 1)).toMatchObject({ total: 5000 });
});
