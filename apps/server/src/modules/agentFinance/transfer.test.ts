import { TRANSFER_METHOD } from '@chophien/domain';
import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { notifications } from '../notification/tables';
import { financeSteps, transferOf } from './testFinance';

const server = await startTestServer();
const { team, fund, balances, person, member, bookProblems } = financeSteps(server);

const refusal = async (input, sender) =>
  (await server.call('transferToMembers', input, sender)).body;

it('moves main balances once for a request, and tells each member only their own amount', async () => {
  const { agent, first, second } = await team();
  await fund(agent, 500_000, 70_000);
  const order = transferOf([first, 123_000], [second, 45_000]);

  const receipt = await server.ok('transferToMembers', order, agent);
  expect(receipt).toMatchObject({ total: 168_000, recipients: 2 });
  expect(await balances(agent)).toEqual({ main: 332_000, promotional: 70_000 });
  expect(await balances(first)).toEqual({ main: 123_000, promotional: 0 });

  const detail = await server.ok('getTransaction', { id: receipt.transaction_id }, second);
  expect(detail).toMatchObject({ type: 'transfer', amount: 45_000 });
  expect(JSON.stringify(detail)).not.toMatch(/123\.?000|168\.?000|332\.?000/);

  await server.ok('unlinkFromAgent', {}, first);
  expect(await server.ok('transferToMembers', order, agent)).toEqual(receipt);
  const other = { ...transferOf([second, 45_000]), request_id: order.request_id };
  expect((await refusal(other, agent)).code).toBe('request_reused');
  expect((await balances(second)).main).toBe(45_000);

  const told = await server.context.db().select().from(notifications);
  expect(told.filter(({ kind }) => kind === 'money')).toMatchObject([
    { user_id: first.id, title: 'Bạn nhận được 123.000 đ' },
    { user_id: second.id, title: 'Bạn nhận được 45.000 đ' },
  ]);
  expect(await bookProblems()).toEqual([]);
});

it('moves nothing when the main balance is short, the amounts are wrong or the members differ', async () => {
  const { agent, first, second } = await team();
  await fund(agent, 100_000, 900_000);
  const both = (a, b) => transferOf([first, a], [second, b]);

  expect(await refusal(both(60_000, 60_000), agent)).toMatchObject({
    code: 'insufficient_funds',
    message: 'Số dư không đủ, còn thiếu 20.000 đ.',
  });
  for (const wrong of [
    both(-5000, 10_000),
    both(0, 0),
    both(999, 1000),
    both(1000.5, 1000),
    transferOf([first, 1000], [first, 1000], [second, 0]),
    { ...both(1000, 2000), method: TRANSFER_METHOD.all },
  ]) {
    expect(await refusal(wrong, agent)).toHaveProperty('fields');
  }
  for (const stale of [
    transferOf([first, 1000]),
    transferOf([first, 1000], [second, 0], [await person(), 1000]),
    transferOf([first, 1000], [second, 0], [agent, 1000]),
  ]) {
    expect((await refusal(stale, agent)).code).toBe('members_changed');
  }
  expect((await server.call('transferToMembers', transferOf([agent, 1000]), first)).status).toBe(
    403,
  );

  await member(agent);
  expect((await refusal(both(1000, 1000), agent)).code).toBe('members_changed');
  expect(await balances(agent)).toEqual({ main: 100_000, promotional: 900_000 });
});
