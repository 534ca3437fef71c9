import { MINUTE_MS, OTP_TYPE } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';

const server = await startTestServer();
const { codeAt, codeFor, givePhone, isLoggedIn, refusalOf, signUpWithSecondFactor } =
  accountSteps(server);
const OTHER = '0977000111';
const password = 'mật khẩu mới tinh';

const thrice = (name, input) => Promise.all([1, 2, 3].map(() => server.call(name, input)));
const successes = (answers) => answers.filter(({ status }) => status === 200);

describe('a code', () => {
  test('logs in once, by any of the phones, and answers the main one', async () => {
    const user = await server.signUp();
    await givePhone(user, OTHER);
    const code = await codeFor('login', OTHER);
    expect(await refusalOf('logInByCode', { phone: user.phone, code })).toBe('otp_expired');

    const won = successes(await thrice('logInByCode', { phone: OTHER, code }));
    expect(won.map(({ body }) => body.phone)).toEqual([user.phone]);
    expect(await server.ok('resumeLogin', {}, won[0].body)).toEqual({ phone: user.phone });
    expect(await server.ok('logIn', { ...user, phone: OTHER })).toHaveProperty('phone', user.phone);
    expect(await refusalOf('sendOtp', { phone: OTHER })).toBe('phone_taken');
  });

  test('serves only its purpose, and a guest gets none for other purposes', async () => {
    const { phone } = await server.signUp();
    const code = await codeFor('login', phone);
    expect(await refusalOf('checkResetCode', { phone, code })).toBe('otp_expired');
    expect(await refusalOf('verifyOtp', { phone, code, purpose: 'login' })).toBe('invalid_input');
    expect(await refusalOf('sendOtp', { phone, purpose: 'authorize' })).toBe('invalid_input');
    expect(await refusalOf('sendOtp', { phone: OTHER, purpose: 'reset' })).toBe('phone_unknown');
  });

  test('is guessed ten times for an account, over all its phones and purposes', async () => {
    const user = await server.signUp();
    await givePhone(user, OTHER);
    const code = await codeFor('login', user.phone);
    for (let n = 0; n < 10; n++) {
      await server.call('checkResetCode', { phone: OTHER, code }, { address: `${n}` });
    }
    expect(await refusalOf('logInByCode', { ...user, code })).toBe('rate_limited');
    expect(await refusalOf('logIn', user)).toBeUndefined();
  });
});

describe('with a second factor', () => {
  test('a password gives only a challenge, which works once', async () => {
    const user = await signUpWithSecondFactor();
    const challenged = await server.ok('logIn', user);
    expect(challenged).toEqual({
      challenge: expect.any(String),
      type: OTP_TYPE.sms,
      to: `0903 *** ${user.phone.slice(-3)}`,
      expires_in: 300,
      resend_in: 60,
    });
    expect(await isLoggedIn({ token: challenged.challenge })).toBe(false);

    server.advance(MINUTE_MS);
    await server.ok('resendChallengeCode', challenged);
    const answer = { ...challenged, code: await codeAt(user.phone) };
    expect(await refusalOf('answerResetChallenge', answer)).toBe('proof_invalid');
    const won = successes(await thrice('answerLoginChallenge', answer));
    expect(won).toHaveLength(1);
    expect(await isLoggedIn(won[0].body)).toBe(true);
  });

  test.each([
    ['login', 'logInByCode', 'answerLoginChallenge', 'token'],
    ['reset', 'checkResetCode', 'answerResetChallenge', 'proof'],
  ])('a phone alone is not enough for a %s', async (purpose, first, second, prize) => {
    const user = await signUpWithSecondFactor(OTP_TYPE.sms);
    const challenged = await server.ok(first, {
      ...user,
      code: await codeFor(purpose, user.phone),
    });
    expect(challenged).toMatchObject({ type: OTP_TYPE.email, to: 'us***@example.com' });
    expect(challenged).not.toHaveProperty(prize);
    expect(await refusalOf('resetPassword', { ...user, proof: challenged.challenge })).toBe(
      'proof_invalid',
    );

    const code = await codeAt(user.email);
    expect(await server.ok(second, { ...challenged, code })).toHaveProperty(prize);
  });

  test('a challenge dies with the password that earned it', async () => {
    const user = await signUpWithSecondFactor();
    const challenged = await server.ok('logIn', user);
    await server.ok('changePassword', { current_password: user.password, password }, user);
    const answer = { ...challenged, code: await codeAt(user.phone) };
    expect(await refusalOf('answerLoginChallenge', answer)).toBe('proof_invalid');
  });
});

test('a reset works once, for its phone, and ends all logins', async () => {
  const user = await server.signUp();
  await givePhone(user, OTHER);
  const code = await codeFor('reset', OTHER);
  const { proof } = await server.ok('checkResetCode', { phone: OTHER, code });
  expect(await refusalOf('resetPassword', { phone: user.phone, proof, password })).toBe(
    'proof_invalid',
  );

  expect(successes(await thrice('resetPassword', { phone: OTHER, proof, password }))).toHaveLength(
    1,
  );
  expect(await isLoggedIn(user)).toBe(false);
  expect(await refusalOf('logIn', user)).toBe('wrong_credentials');
  expect(await refusalOf('logIn', { ...user, password })).toBeUndefined();
  for (const secret of [proof, password, `"${code}"`]) {
    expect(server.logLines.join()).not.toContain(secret);
  }
});

test('whoever has used up their guesses logs in at once after a reset', async () => {
  const user = await server.signUp();
  const { phone } = user;
  for (let n = 0; n < 10; n++) await server.call('logIn', { phone, password });
  expect(await refusalOf('logIn', user)).toBe('rate_limited');

  const code = await codeFor('reset', phone);
  const { proof } = await server.ok('checkResetCode', { phone, code });
  await server.ok('resetPassword', { phone, proof, password });
  expect(await refusalOf('logIn', { phone, password })).toBeUndefined();
});
