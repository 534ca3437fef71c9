import { DAY_MS, MINUTE_MS, OTP_TYPE } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { startSession, updateUser } from '../account';
import { WRONG_PASSWORDS_PER_ACCOUNT } from '../account/limits';

const server = await startTestServer();
const { codeAt, isLoggedIn, proofOf, refusalOf } = accountSteps(server);

async function otherDevice({ id }, userAgent) {
  return { token: await startSession({ ...server.context, userAgent }, id) };
}

describe('an authorisation', () => {
  const change = 'add_phone';
  const phone = '0977000111';

  test('by password serves one change, once, on the login that asked', async () => {
    const user = await server.signUp();
    expect(await refusalOf('authorizeChange', { change, password: 'sai' }, user)).toBe(
      'wrong_password',
    );
    expect(await refusalOf('authorizeChange', { change }, user)).toBe('invalid_input');
    const { proof } = await server.ok('authorizeChange', { change, password: user.password }, user);

    expect(await refusalOf('deleteAccount', { proof }, user)).toBe('proof_invalid');
    expect(await refusalOf('sendPhoneCode', { phone, proof }, await otherDevice(user))).toBe(
      'proof_invalid',
    );
    await server.ok('sendPhoneCode', { phone, proof }, user);
    expect(await refusalOf('sendPhoneCode', { phone: '0977000112', proof }, user)).toBe(
      'proof_invalid',
    );
  });

  test('by code goes only to a verified contact, and for the change that was named', async () => {
    const user = await server.signUp();
    expect(await refusalOf('sendAuthorizationCode', { change, type: OTP_TYPE.email }, user)).toBe(
      'email_required',
    );
    await server.ok('sendAuthorizationCode', { change }, user);
    const code = await codeAt(user.phone);
    expect(await refusalOf('authorizeChange', { change: 'delete_account', code }, user)).toBe(
      'otp_expired',
    );
    expect(await server.ok('authorizeChange', { change, code }, user)).toHaveProperty('proof');
  });

  test('shares its count of wrong passwords with logging in and changing the password', async () => {
    const user = await server.signUp();
    for (let n = 2; n < WRONG_PASSWORDS_PER_ACCOUNT.max; n++) {
      await server.call('logIn', { ...user, password: 'sai' });
    }
    await server.call('authorizeChange', { change, password: 'sai' }, user);
    await server.call('changePassword', { ...user, current_password: 'sai' }, user);
    expect(await refusalOf('logIn', user)).toBe('rate_limited');
  });
});

test('a new password ends the other logins only', async () => {
  const user = await server.signUp();
  const other = await otherDevice(user);
  const password = 'mật khẩu khác hẳn';
  await server.ok('changePassword', { current_password: user.password, password }, user);
  expect([await isLoggedIn(user), await isLoggedIn(other)]).toEqual([true, false]);
  expect(await refusalOf('logIn', { ...user, password })).toBeUndefined();
});

test('the second factor needs e-mail and an authorisation, and ends logins that never passed it', async () => {
  const user = await server.signUp();
  const set = async (type) =>
    server.call('setSecondFactor', { type, proof: await proofOf(user, 'second_factor') }, user);
  expect((await set(OTP_TYPE.sms)).body.code).toBe('email_required');

  await updateUser(server.context, user.id, { email: 'lan@example.com' });
  const remembered = await otherDevice(user);
  await set(OTP_TYPE.sms);
  expect(await server.ok('getSecondFactor', {}, user)).toEqual({
    enabled: true,
    type: OTP_TYPE.sms,
  });
  expect(await refusalOf('resumeLogin', {}, remembered)).toBe('unauthorized');

  expect(await refusalOf('setSecondFactor', { type: null }, user)).toBe('authorization_required');
  expect((await set(null)).body).toEqual({ enabled: false, type: null });
});

test('logins are listed, this one first, and only their owner ends one', async () => {
  const user = await server.signUp();
  await otherDevice(user);
  server.advance(29 * DAY_MS);
  await isLoggedIn(user);
  server.advance(DAY_MS + MINUTE_MS);
  const other = await otherDevice(
    user,
    'Mozilla/5.0 (Windows NT 10.0) Gecko/20100101 Firefox/133.0',
  );

  const { items } = await server.ok('getLogins', {}, user);
  expect(items.map(({ device, is_current }) => [device, is_current])).toEqual([
    ['Thiết bị không xác định', true],
    ['Firefox trên Windows', false],
  ]);
  expect(await refusalOf('endLogin', items[1], await server.signUp())).toBe('not_found');
  await server.ok('endLogin', items[1], user);
  expect([await isLoggedIn(user), await isLoggedIn(other)]).toEqual([true, false]);
});
