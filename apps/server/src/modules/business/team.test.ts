import { DAY_MS, REGISTER_KEY } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { hiringSteps } from '../recruiter/testHiring';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = hiringSteps(server);

const keyOf = (owner) => server.ok('createRegisterKey', {}, owner);
const join = (user, { register_key }) => refusalOf('joinBusiness', { register_key }, user);

test('a key lets one colleague in, however it is typed, and is never shown again', async () => {
  const [owner, user] = [await steps.company(), await steps.person()];
  const key = await keyOf(owner);
  const team = JSON.stringify(await server.ok('getBusinessTeam', {}, owner));
  expect(team).toContain(key.ending);
  expect(team).not.toContain(key.register_key);

  expect(await join(await steps.applicant(), key)).toBe('already_in_business');
  const typed = ` ${key.register_key.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}`;
  expect(await join(user, { register_key: typed })).toBeUndefined();
  expect(await join(await steps.person(), key)).toBe('register_key_invalid');

  expect(await server.ok('getBusinessTeam', {}, owner)).toMatchObject({
    colleagues: [{ id: owner.id }, { id: user.id }],
    open_keys: [],
  });
  expect((await steps.notificationsOf(owner))[0].title).toContain('đã tham gia');
  expect(server.logLines.join()).not.toContain(key.register_key);
});

test('a key ends when its owner cancels it, with its term, and with the approval', async () => {
  const [owner, other, user] = [await steps.company(), await steps.company(), await steps.person()];
  const [cancelled, old] = [await keyOf(owner), await keyOf(owner)];
  expect(await refusalOf('revokeRegisterKey', cancelled, other)).toBe('not_found');
  await server.ok('revokeRegisterKey', { id: cancelled.id }, owner);
  expect(await join(user, cancelled)).toBe('register_key_invalid');

  server.advance(REGISTER_KEY.lifetimeDays * DAY_MS);
  expect(await join(user, old)).toBe('register_key_invalid');

  const fresh = await keyOf(owner);
  await steps.decide(owner, 'revoke', 'Giấy tờ giả');
  expect(await join(user, fresh)).toBe('register_key_invalid');
});

test('a colleague neither edits the company, nor invites, nor removes anyone', async () => {
  const owner = await steps.company();
  const user = await steps.colleague(owner);
  await keyOf(owner);
  expect(await refusalOf('saveBusiness', steps.companyForm(), user)).toBe('not_business_owner');
  expect(await refusalOf('createRegisterKey', {}, user)).toBe('not_organization_owner');
  expect(await refusalOf('removeColleague', { id: owner.id }, user)).toBe('not_found');
  expect((await server.ok('getBusinessTeam', {}, user)).open_keys).toEqual([]);
  expect(await refusalOf('leaveBusiness', {}, owner)).toBe('owner_cannot_leave');
});

const ENDINGS = {
  'the colleague leaves': (_owner, user) => server.ok('leaveBusiness', {}, user),
  'the owner removes them': (owner, { id }) => server.ok('removeColleague', { id }, owner),
  'the business is deleted': (owner) => server.ok('deleteBusiness', {}, owner),
  'the approval is revoked': (owner) => steps.decide(owner, 'revoke', 'Giấy tờ giả'),
};

test.each(Object.keys(ENDINGS))('applications and contacts are shared until %s', async (ending) => {
  const owner = await steps.company();
  const user = await steps.colleague(owner);
  const id = await steps.apply(await steps.seeker(), await steps.postJob(owner));
  const bought = await steps.seeker();
  await steps.fund(owner, 100_000);
  await server.ok('buyBasket', await steps.contactOrder(owner, bought), owner);
  const seenBy = async (who) => [
    await refusalOf('getReceivedApplication', { id }, who),
    (await server.ok('getCandidate', { id: bought.candidate_id }, who)).profile.phone,
  ];
  expect(await seenBy(user)).toEqual([undefined, bought.phone]);

  await ENDINGS[ending](owner, user);
  expect(await seenBy(user)).toEqual(['not_found', null]);
  expect(await seenBy(owner)).toEqual([undefined, bought.phone]);
});
