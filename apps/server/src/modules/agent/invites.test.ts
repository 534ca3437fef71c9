import { AGENCY, DAY_MS, USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { forgetOldInvites } from './jobs';
import { agencySteps } from './testAgency';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = agencySteps(server);
const { person, invite } = steps;

const inviting = (agent, { phone }) => refusalOf('inviteMember', { id: agent.id, phone }, agent);

test('an invite reaches its phone however that was typed, and is answered once', async () => {
  const [agent, user] = [await steps.agent(), await person()];
  const typed = { id: agent.id, phone: `+84 ${user.phone.slice(1)}`, label: 'Quận 7' };
  const { id } = await server.ok('inviteMember', typed, agent);
  expect(await inviting(agent, user)).toBe('already_invited');
  expect(await inviting(agent, agent)).toBe('own_phone');

  const received = await server.ok('getReceivedInvites', {}, user);
  expect(received.items).toMatchObject([{ id, agent: { name: 'Hoàng Long' } }]);
  expect(JSON.stringify(received)).not.toContain(typed.label);

  await server.ok('acceptInvite', { id }, user);
  expect(await refusalOf('rejectInvite', { id }, user)).toBe('invite_closed');
  expect(await inviting(agent, user)).toBe('already_member');
  expect((await server.ok('getMembers', {}, agent)).items).toMatchObject([
    { id: user.id, label: typed.label },
  ]);

  await server.ok('removeMember', { id: user.id }, agent);
  expect(await refusalOf('acceptInvite', { id }, user)).toBe('invite_closed');
});

test('the answer to an invite tells nothing of who has the phone', async () => {
  const [agent, rival] = [await steps.agent(), await steps.agent()];
  const answers = [];
  for (const holder of [
    { phone: '0987000111' },
    await person(),
    rival,
    await steps.member(rival),
  ]) {
    const { id, phone, ...answer } = await invite(agent, holder);
    answers.push(answer);
  }
  expect(answers).toEqual(Array(4).fill(answers[0]));
});

test('invites are rejected, taken back, lapse, and are at last forgotten', async () => {
  const agent = await steps.agent();
  const [unwilling, dropped, late] = [await person(), await person(), await person()];
  await server.ok('rejectInvite', await invite(agent, unwilling), unwilling);
  expect(await inviting(agent, unwilling)).toBe('already_invited');

  const takenBack = await invite(agent, dropped);
  await server.ok('cancelInvite', takenBack, agent);
  expect(await refusalOf('acceptInvite', takenBack, dropped)).toBe('invite_closed');

  const lapsed = await invite(agent, late);
  server.advance(AGENCY.inviteDays * DAY_MS);
  expect(await refusalOf('acceptInvite', lapsed, late)).toBe('invite_closed');
  await invite(agent, unwilling);
  const statuses = async () =>
    (await server.ok('getSentInvites', {}, agent)).items.map(({ status }) => status);
  expect(await statuses()).toEqual(['pending', 'expired', 'cancelled', 'rejected']);

  await forgetOldInvites({ ...server.context, now: () => server.context.now() + 31 * DAY_MS });
  expect(await statuses()).toEqual(['pending']);
});

test('nobody has two parents, and agents do not nest', async () => {
  const [agent, rival] = [await steps.agent(), await steps.agent()];
  const [member, applicant] = [await steps.member(agent), await person()];
  await steps.approve(applicant);
  const joining = async (user, parent) =>
    refusalOf('acceptInvite', await invite(parent, user), user);

  expect(await joining(member, rival)).toBe('has_parent');
  expect(await joining(rival, agent)).toBe('is_agent');
  expect(await joining(applicant, agent)).toBe('agent_already_asked');
  expect(await refusalOf('changeUserType', { type: USER_TYPE.agent }, member)).toBe('has_parent');
});
