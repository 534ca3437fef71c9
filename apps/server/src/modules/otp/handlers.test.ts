import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { spend } from '../../platform/rateLimit/rateLimit';
import { rateLimits } from '../../platform/rateLimit/tables';
import { startTestServer } from '../../testing';
import { PAID_SENDS_PER_DAY, SENDS_PER_ADDRESS } from './limits';
import { otpCodes } from './tables';

const server = await startTestServer();
const phone = '0912345678';

const outbox = async () => (await server.request('/dev/outbox?format=json')).json();
const verify = (code, to = phone) => server.call('verifyOtp', { phone: to, code });
const inParallel = (length, action) => Promise.all(Array.from({ length }, action));

async function send() {
  await server.ok('sendOtp', { phone });
  const { code } = (await outbox()).items[0];
  return { code, wrong: code === '000000' ? '000001' : '000000' };
}

describe('sending', () => {
  test.each([
    [{ phone: '+84 912.345.678' }, phone, 'sms'],
    [{ phone, type: 1 }, phone, 'app'],
    [{ email: 'Lan@Example.com', type: 3 }, 'lan@example.com', 'email'],
  ])('%j reaches %s by %s', async (input, to, channel) => {
    expect(await server.ok('sendOtp', input)).toEqual({ expires_in: 300, resend_in: 60 });

    const [{ code, ...message }] = (await outbox()).items;
    expect(message).toMatchObject({ to, channel, text: expect.stringContaining(code) });
    expect(JSON.stringify(await server.context.db().select().from(otpCodes))).not.toContain(
      `"${code}"`,
    );
    expect(await server.ok('verifyOtp', { ...input, code })).toHaveProperty('proof');
  });

  test('the recipient must suit the type', async () => {
    expect((await server.call('sendOtp', { phone, type: 3 })).body.fields).toHaveProperty('email');
    expect((await server.call('sendOtp', {})).body.fields).toHaveProperty('phone');
    expect((await server.call('verifyOtp', { code: '123456' })).body.fields).toHaveProperty(
      'phone',
    );
  });

  test('a phone with an account gets no code to register', async () => {
    const user = await server.signUp();
    const { status, body } = await server.call('sendOtp', { phone: user.phone });
    expect([status, body.code, (await outbox()).total]).toEqual([400, 'phone_taken', 0]);
  });

  test('an early resend names the wait and leaves the code working', async () => {
    const { code } = await send();
    server.advance(15 * SECOND_MS);
    const { status, headers, body } = await server.call('sendOtp', { phone: '84912345678' });
    expect([status, headers.get('Retry-After'), body.code]).toEqual([429, '45', 'rate_limited']);
    expect(body.message).toContain('45 giây');
    expect((await verify(code)).status).toBe(200);
  });

  test('a right code ends the pause, and a wrong one does not', async () => {
    const { code, wrong } = await send();
    await verify(wrong);
    expect((await server.call('sendOtp', { phone })).status).toBe(429);
    await verify(code);
    expect((await server.call('sendOtp', { phone })).status).toBe(200);
    expect((await server.call('sendOtp', { phone })).status).toBe(429);
  });

  test('parallel requests send one code', async () => {
    await inParallel(8, () => server.call('sendOtp', { phone }));
    expect((await outbox()).total).toBe(1);
  });

  test('a phone gets five codes an hour, and refused tries do not count', async () => {
    const waits = [];
    for (let round = 0; round < 5; round++) {
      waits.push((await server.ok('sendOtp', { phone })).resend_in);
      await server.call('sendOtp', { phone });
      server.advance(MINUTE_MS);
    }
    expect(waits).toEqual([60, 60, 60, 60, 56 * 60]);
    expect((await server.call('sendOtp', { phone })).body.message).toContain('55 phút');

    server.advance(HOUR_MS - 5 * MINUTE_MS);
    expect((await server.call('sendOtp', { phone })).status).toBe(200);
  });

  test.each(['sendOtp', 'sendRegistrationLink'])(
    'an outage during %s costs neither the pause nor the hour’s codes',
    async (name) => {
      server.simulators.esms.balance = 0;
      for (let round = 0; round < 6; round++) {
        expect((await server.call(name, { phone })).body.code).toBe('otp_unavailable');
      }
      expect(await server.ok('sendOtp', { phone, type: 1 })).toHaveProperty('resend_in', 60);
    },
  );

  test('one address cannot send without end', async () => {
    await inParallel(SENDS_PER_ADDRESS.demoMax, () =>
      spend(server.context, SENDS_PER_ADDRESS, 'a'),
    );
    expect((await server.call('sendOtp', { phone }, { address: 'a' })).status).toBe(429);
    expect((await server.call('sendOtp', { phone }, { address: 'b' })).status).toBe(200);
  });

  test('the daily cap stops paid messages but not e-mail', async () => {
    await spend(server.context, PAID_SENDS_PER_DAY, 'site');
    await server.context
      .db()
      .update(rateLimits)
      .set({ hits: PAID_SENDS_PER_DAY.max - 1 });
    expect((await server.call('sendOtp', { phone: '0912345679' })).status).toBe(200);
    expect((await server.call('sendOtp', { phone })).status).toBe(429);
    expect((await server.call('sendOtp', { email: 'a@example.com', type: 3 })).status).toBe(200);
  });

  test('production says that it cannot send, and keeps no code', async () => {
    const { status, body } = await server
      .variant({ mode: 'production' })
      .call('sendOtp', { phone });
    expect([status, body.code, (await outbox()).total]).toEqual([400, 'otp_unavailable', 0]);
  });
});

describe('verifying', () => {
  test('a code works once, for its own phone, however many try at once', async () => {
    const { code } = await send();
    expect((await verify(code, '0912345679')).body.code).toBe('otp_expired');

    const answers = await inParallel(8, () => verify(code));
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  });

  test('a right code and a resend at once do not deadlock on PostgreSQL', async () => {
    for (let round = 0; round < 5; round++) {
      server.advance(HOUR_MS);
      const { code } = await send();
      server.advance(MINUTE_MS);
      const [resent, checked] = await Promise.all([
        server.call('sendOtp', { phone }),
        verify(code),
      ]);
      expect(resent.status).toBe(200);
      expect([undefined, 'otp_wrong']).toContain(checked.body.code);
    }
  });

  test('a code lasts five minutes', async () => {
    const { code, wrong } = await send();
    server.advance(5 * MINUTE_MS - 1);
    expect((await verify(wrong)).body).toEqual({
      code: 'otp_wrong',
      message: 'Mã xác thực không đúng. Bạn còn 4 lần thử.',
    });
    server.advance(1);
    expect((await verify(code)).body.code).toBe('otp_expired');
  });

  test('the fifth try may still be right', async () => {
    const { code, wrong } = await send();
    await inParallel(4, () => verify(wrong));
    expect((await verify(code)).status).toBe(200);
  });

  test('parallel guesses get five tries in all, until a new code is sent', async () => {
    const { code, wrong } = await send();
    const answers = await inParallel(20, () => verify(wrong));
    expect(answers.filter(({ body }) => body.code === 'otp_wrong')).toHaveLength(4);
    expect((await verify(code)).body.code).toBe('otp_locked');

    server.advance(MINUTE_MS);
    expect((await verify((await send()).code)).status).toBe(200);
  });
});
