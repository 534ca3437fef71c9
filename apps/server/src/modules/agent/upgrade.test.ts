import { USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { financeSteps } from '../agentFinance/testFinance';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = financeSteps(server);
const { person, administrator } = steps;

const ASK = { type: USER_TYPE.agent, name: 'Nhà đất Hoàng Long' };
const typeOf = async (user) => (await server.ok('getSelf', {}, user)).user_type_id;

test('a user is an agent only once staff have approved and the terms are accepted', async () => {
  const [user, staff] = [await person(), await administrator()];
  const { id } = user;
  const { agency } = await server.ok('changeUserType', ASK, user);
  expect(await refusalOf('changeUserType', ASK, user)).toBe('agent_already_asked');
  expect(await refusalOf('acceptUpgrade', { id }, user)).toBe('agent_not_approved');
  expect((await server.ok('getAgencyRequests', {}, staff)).items).toMatchObject([{ id }]);

  await server.ok('decideAgency', { ...agency, reason: undefined, approve: true }, staff);
  expect(await typeOf(user)).toBe(USER_TYPE.basic);
  expect(await refusalOf('getAgentBrief', { user_id: id })).toBe('not_found');
  expect(await refusalOf('acceptUpgrade', { id }, staff)).toBe('not_found');

  await server.ok('acceptUpgrade', { id }, user);
  expect(await typeOf(user)).toBe(USER_TYPE.agent);
  expect(await refusalOf('withdrawUpgrade', {}, user)).toBe('is_agent');
  expect(await server.ok('getAgentBrief', { user_id: id })).toMatchObject({ name: ASK.name });
});

test('a rejection needs a reason, and a decision holds only for the request that was read', async () => {
  const [user, staff] = [await person(), await administrator()];
  const ask = async (who) => {
    const { id, requested_at } = (await server.ok('changeUserType', ASK, who)).agency;
    return { id, requested_at, approve: false, reason: 'Tên dễ gây nhầm lẫn' };
  };
  expect(await refusalOf('decideAgency', await ask(staff), staff)).toBe('own_request');

  const withdrawn = await ask(user);
  await server.ok('withdrawUpgrade', {}, user);
  server.advance(1000);
  const decision = await ask(user);
  expect(await refusalOf('decideAgency', withdrawn, staff)).toBe('agent_already_decided');
  const bare = await server.call('decideAgency', { ...decision, reason: undefined }, staff);
  expect(bare.body.fields).toHaveProperty('reason');

  await server.ok('decideAgency', decision, staff);
  expect((await server.ok('getAgentStatus', {}, user)).agency).toMatchObject({
    status: 'rejected',
    reason: decision.reason,
  });
  expect((await server.ok('changeUserType', ASK, user)).agency.status).toBe('pending');
});

test('the public page has the agent’s own open listings, by category', async () => {
  const { agent, first } = await steps.team();
  const user_id = agent.id;
  const [shown] = await server.publish(
    { user_id },
    { user_id, is_anonymous: true },
    { user_id: first.id },
  );

  const { items } = await server.ok('getAgentListings', { user_id });
  expect(items).toMatchObject([{ id: shown }]);
  const elsewhere = { user_id, category_id: items[0].category_id + 1 };
  expect((await server.ok('getAgentListings', elsewhere)).total).toBe(0);
  expect((await server.ok('getAgentBrief', { user_id })).member_count).toBe(2);
  expect(await refusalOf('getAgentListings', { user_id: first.id })).toBe('not_found');
});
