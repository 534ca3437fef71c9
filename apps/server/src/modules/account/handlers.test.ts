import { DAY_MS, MINUTE_MS } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sessions, users } from './tables';

const server = await startTestServer();
const form = {
  phone: '0912345678',
  full_name: ' Trần  Văn An ',
  password: 'mật khẩu tốt',
  consent: true,
};

async function proofFor(phone) {
  await server.ok('sendOtp', { phone });
  const { items } = await (await server.request('/dev/outbox?format=json')).json();
  return (await server.ok('verifyOtp', { phone, code: items[0].code })).proof;
}

describe('registering', () => {
  test('a verified phone becomes an account that is logged in', async () => {
    const exists = async () =>
      (await server.ok('checkPhoneExists', { phone: '+84912345678' })).exists;
    expect(await exists()).toBe(false);
    const { token } = await server.ok('register', { ...form, proof: await proofFor(form.phone) });

    expect(await exists()).toBe(true);
    expect(await server.ok('getSelf', {}, { token })).toEqual({
      id: 1,
      full_name: 'Trần Văn An',
      phone: form.phone,
      email: null,
      description: '',
      avatar_url: null,
      user_type_id: 1,
      created_at: '2026-03-02T03:00:00.000Z',
    });
    expect(await server.ok('getLoginInfo', {}, { token })).toMatchObject({
      roles: ['user'],
      user_type_id: 1,
    });
  });

  test('neither password nor token is stored', async () => {
    const { token, password } = await server.signUp();
    const db = server.context.db();
    const stored = JSON.stringify([
      await db.select().from(users),
      await db.select().from(sessions),
    ]);
    expect(stored).toContain('$argon2id$');
    expect(stored).not.toContain(token);
    expect(stored).not.toContain(password);
  });

  test('a proof is refused if made up, for another phone, or late', async () => {
    const proof = await proofFor(form.phone);
    const refusal = async (change) =>
      (await server.call('register', { ...form, proof, ...change })).body.code;

    expect(await refusal({ proof: 'made up' })).toBe('proof_invalid');
    expect(await refusal({ phone: '0912345679' })).toBe('proof_invalid');
    server.advance(15 * MINUTE_MS);
    expect(await refusal({})).toBe('proof_invalid');
  });

  test('a short password does not use the proof up, and a double submit makes one account', async () => {
    const input = { ...form, proof: await proofFor(form.phone) };
    expect(
      (await server.call('register', { ...input, password: '1234567' })).body.fields,
    ).toHaveProperty('password');

    const answers = await Promise.all([1, 2, 3].map(() => server.call('register', input)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  });

  test('a second proof cannot take over the account', async () => {
    const first = await proofFor(form.phone);
    server.advance(MINUTE_MS);
    const second = await proofFor(form.phone);
    await server.ok('register', { ...form, proof: first });
    expect((await server.call('register', { ...form, proof: second })).body.code).toBe(
      'phone_taken',
    );
  });
});

describe('logging in', () => {
  const guess = (phone, address, client = server) =>
    client.call('logIn', { phone, password: 'không đúng' }, { address });

  test('any spelling of the phone and any accent form of the password work', async () => {
    const { phone, password, id } = await server.signUp();
    const login = await server.ok('logIn', {
      phone: `+84 ${phone.slice(1)}`,
      password: password.normalize('NFD'),
    });
    expect(login.phone).toBe(phone);
    expect((await server.ok('getSelf', {}, login)).id).toBe(id);
  });

  test('a wrong password and an unknown phone get the same 400', async () => {
    const wrong = await guess((await server.signUp()).phone);
    const unknown = await guess('0912345678');
    expect([wrong.status, wrong.body.code]).toEqual([400, 'wrong_credentials']);
    expect([unknown.status, unknown.body]).toEqual([400, wrong.body]);
  });

  test('a phone takes ten wrong guesses, from all addresses together, then waits', async () => {
    const user = await server.signUp();
    const answers = await Promise.all(
      Array.from({ length: 14 }, (_, n) => guess(user.phone, `${n}`)),
    );
    expect(answers.filter(({ status }) => status === 400)).toHaveLength(10);
    expect((await server.call('logIn', user)).body.message).toContain('15 phút');

    server.advance(15 * MINUTE_MS);
    expect((await server.call('logIn', user)).status).toBe(200);
  });

  test('an address takes fifty wrong guesses, at all phones together', async () => {
    const production = server.variant({ mode: 'production' });
    const guesses = Array.from({ length: 52 }, (_, n) =>
      guess(`0${912_000_000 + n}`, 'a', production),
    );
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2);
    expect((await guess('0912345678', 'b', production)).status).toBe(400);
  });

  test('right passwords do not count against the limit', async () => {
    const user = await server.signUp();
    for (let n = 0; n < 12; n++) expect((await server.call('logIn', user)).status).toBe(200);
  });
});

describe('a token', () => {
  const statusOf = async (sender) => (await server.call('getSelf', {}, sender)).status;

  test('ends at logout, while other devices stay in', async () => {
    const user = await server.signUp();
    const otherDevice = await server.ok('logIn', user);
    await server.ok('logOut', {}, user);
    expect([await statusOf(user), await statusOf(otherDevice)]).toEqual([401, 200]);
  });

  test('lives while it is used, and ends after 30 idle days', async () => {
    const user = await server.signUp();
    for (const [days, status] of [
      [29, 200],
      [29, 200],
      [30, 401],
    ]) {
      server.advance(days * DAY_MS);
      expect(await statusOf(user)).toBe(status);
    }
  });
});
