import { USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { agentMembers } from '../agentLink';
import { pushSchedules } from '../pushUp';
import { agencySteps } from './testAgency';

const server = await startTestServer();
const steps = agencySteps(server);
const { person, invite } = steps;

const ROUNDS = 3;

const outcomesOf = async (calls) =>
  (await Promise.all(calls)).map(({ status, body }) => (status === 200 ? 'ok' : body.code));

test('of three invites accepted at once, one makes the parent', async () => {
  const user = await person();
  const invites = [];
  while (invites.length < 3) invites.push(await invite(await steps.agent(), user));

  const outcomes = await outcomesOf(invites.map((each) => server.call('acceptInvite', each, user)));
  expect(outcomes.sort()).toEqual(['has_parent', 'has_parent', 'ok']);
});

test('whoever joins an agent and asks to be one at once does only one of the two', async () => {
  const agent = await steps.agent();
  for (let round = 0; round < ROUNDS; round++) {
    const user = await person();
    const sent = await invite(agent, user);
    const outcomes = await outcomesOf([
      server.call('acceptInvite', sent, user),
      server.call('changeUserType', { type: USER_TYPE.agent }, user),
    ]);
    expect(outcomes.join()).toMatch(/^(ok,has_parent|agent_already_asked,ok)$/);
  }
});

test('an agent who quits while an invite is being accepted is left with no member', async () => {
  for (let round = 0; round < ROUNDS; round++) {
    const [agent, user] = [await steps.agent(), await person()];
    const sent = await invite(agent, user);
    const outcomes = await outcomesOf([
      server.call('acceptInvite', sent, user),
      server.call('changeUserType', { type: USER_TYPE.basic }, agent),
    ]);
    expect(outcomes.join()).toMatch(/^(ok|not_found),ok$/);
  }
  expect(await server.context.db().$count(agentMembers)).toBe(0);
});

test('a schedule that is saved while the member leaves does not outlive the link', async () => {
  const agent = await steps.agent();
  for (let round = 0; round < ROUNDS; round++) {
    const member = await steps.member(agent);
    const [id] = await server.publish({ user_id: member.id });
    const outcomes = await outcomesOf([
      server.call('savePushSchedule', { id, days: [1], hours: [9] }, agent),
      server.call('unlinkFromAgent', {}, member),
    ]);
    expect(outcomes.join()).toMatch(/^(ok|forbidden),ok$/);
  }
  expect(await server.context.db().$count(pushSchedules)).toBe(0);
});
