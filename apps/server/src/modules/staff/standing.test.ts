import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';

const server = await startTestServer();
const { codeAt, codeFor, isLoggedIn, proofOf, refusalOf, signUpWithSecondFactor } =
  accountSteps(server);

const reason = 'Lừa tiền cọc';
const statusOf = async (...call) => (await server.call(...call)).status;

test('a suspension ends logins, closes every way in and hides listings, until it is lifted', async () => {
  const moderator = await server.signUpStaff('moderator');
  const user = await server.signUp();
  const { id, phone, password } = user;
  await server.publish({ user_id: id });
  const found = async () => (await server.ok('searchListings', {})).total;
  const { proof } = await server.ok('checkResetCode', {
    phone,
    code: await codeFor('reset', phone),
  });

  await server.ok('suspendUser', { id, reason }, moderator);

  expect(await isLoggedIn(user)).toBe(false);
  expect(await found()).toBe(0);
  expect((await server.call('logIn', { phone, password })).body).toMatchObject({
    code: 'account_suspended',
    message: expect.stringContaining(reason),
  });
  expect(await refusalOf('logIn', { phone, password: 'not the one' })).toBe('wrong_credentials');
  expect(await refusalOf('logInByCode', { phone, code: await codeFor('login', phone) })).toBe(
    'account_suspended',
  );
  expect(await refusalOf('checkResetCode', { phone, code: await codeFor('reset', phone) })).toBe(
    'account_suspended',
  );
  expect(await statusOf('resetPassword', { phone, proof, password: 'một mật khẩu mới' })).toBe(400);
  expect(await refusalOf('suspendUser', { id, reason }, moderator)).toBe('unchanged');
  expect(
    (await server.ok('getManagedUsers', { group: 'suspended' }, moderator)).items,
  ).toMatchObject([{ id, suspension: { reason } }]);
  expect((await server.ok('getManagedUserListings', { id }, moderator)).items).toMatchObject([
    { state: 'hidden', url: null },
  ]);

  await server.ok('liftSuspension', { id }, moderator);

  expect(await isLoggedIn(user)).toBe(false);
  expect(await isLoggedIn(await server.ok('logIn', { phone, password }))).toBe(true);
  expect(await found()).toBe(1);
  expect((await server.ok('getManagedUser', { id }, moderator)).history).toMatchObject([
    { action: 'Mở khóa tài khoản', target: { label: `Người dùng ${user.full_name}` } },
    { action: 'Khóa tài khoản', details: [{ label: 'Lý do', value: reason }] },
  ]);
});

test('a login that was waiting for its second factor cannot be finished', async () => {
  const admin = await server.signUpStaff();
  const { id, phone, password } = await signUpWithSecondFactor();
  const { challenge } = await server.ok('logIn', { phone, password });

  await server.ok('suspendUser', { id, reason }, admin);

  expect(await statusOf('answerLoginChallenge', { challenge, code: await codeAt(phone) })).toBe(
    400,
  );
  expect(await refusalOf('logIn', { phone, password })).toBe('account_suspended');
});

test('a moderator cannot touch staff, and the last administrator stays', async () => {
  const admin = await server.signUpStaff();
  const other = await server.signUpStaff('moderator');
  const rolesOf = async (user) => (await server.ok('getLoginInfo', {}, user)).roles;
  expect(await rolesOf(other)).toEqual(['user', 'moderator']);

  expect(await statusOf('suspendUser', { id: admin.id, reason }, other)).toBe(403);
  expect(await statusOf('setUserRole', { id: other.id, role: 'administrator' }, other)).toBe(403);
  expect(await statusOf('suspendUser', { id: admin.id, reason }, admin)).toBe(403);
  expect(await refusalOf('setUserRole', { id: admin.id, role: 'user' }, admin)).toBe(
    'last_administrator',
  );
  expect(
    await refusalOf('deleteAccount', { proof: await proofOf(admin, 'delete_account') }, admin),
  ).toBe('staff_account');

  await server.ok('setUserRole', { id: other.id, role: 'administrator' }, admin);
  await server.ok('suspendUser', { id: other.id, reason }, admin);
  expect(await refusalOf('setUserRole', { id: admin.id, role: 'user' }, admin)).toBe(
    'last_administrator',
  );

  await server.ok('liftSuspension', { id: other.id }, admin);
  await server.ok('setUserRole', { id: admin.id, role: 'user' }, admin);
  expect(await rolesOf(admin)).toEqual(['user']);
  expect(await statusOf('getManagedUsers', {}, admin)).toBe(403);
});
