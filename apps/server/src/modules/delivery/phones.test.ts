import { DAY_MS, HOUR_MS, MINUTE_MS, OTP_TYPE } from '@chophien/domain';
import { Hono } from 'hono';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveLocally } from '../../platform/serveLocally';
import { startTestServer } from '../../testing';
import { queuedJobs } from '../../testing/jobs';
import { canSend, sendCode, sendLink } from '.';
import { sendSms } from './esms';
import { zaloTokens } from './tables';
import { renewZaloJob } from './upkeep';

const server = await startTestServer();
const { context, simulators } = server;
const to = '0912345678';
const code = '482913';

/** A production server whose providers are the simulators, with these changes. */
function production({ esms = {}, zalo = {}, sendTimeoutMs = 30_000 } = {}) {
  const senders = {
    esms: esms ? { ...simulators.senders.esms, ...esms } : undefined,
    zalo: { ...simulators.senders.zalo, ...zalo },
  };
  return {
    ...context,
    settings: { ...context.settings, mode: 'production', senders, sendTimeoutMs },
  };
}

async function providerThat(answer) {
  const { url, close } = await serveLocally(new Hono().all('*', answer));
  onTestFinished(close);
  return url;
}

const bySms = (from = production()) => sendCode(from, { type: OTP_TYPE.sms, to, code });
const byZalo = (from = production()) => sendCode(from, { type: OTP_TYPE.app, to, code });
const channels = async () => (await server.outbox()).map(({ channel }) => channel);
const logged = () => server.logLines.map((line) => JSON.parse(line));
const refusal = (code) => ({ status: 400, failure: { code } });

describe('eSMS', () => {
  test('a code and a link arrive with their accents', async () => {
    await bySms();
    await sendLink(production(), { phone: to, link: 'https://cho.example/dk?t=abc' });
    expect(await server.outbox()).toMatchObject([
      { to, channel: 'sms', code: null, link: 'https://cho.example/dk?t=abc' },
      { to, channel: 'sms', code, text: expect.stringContaining('mã xác thực Chợ Phiên') },
    ]);
  });

  test('a repeat of one message arrives once, and the sandbox sends nothing', async () => {
    const sms = { id: 'one', phone: to, text: 'Xin chào' };
    await sendSms(context, sms);
    await sendSms(context, sms);
    await bySms(production({ esms: { sandbox: true } }));
    expect(await channels()).toEqual(['sms']);
  });

  test('a blocked number is the user’s to correct', async () => {
    simulators.esms.blocked.add(to);
    await expect(bySms()).rejects.toMatchObject(refusal('undeliverable'));
  });

  test.each([
    [101, { secretKey: 'wrong' }, 1],
    [104, { brandname: 'Other' }, 1],
    [103, {}, 0],
  ])('error %i alerts the operator', async (number, esms, balance) => {
    simulators.esms.balance = balance;
    await expect(bySms(production({ esms }))).rejects.toMatchObject(refusal('otp_unavailable'));
    expect(logged()).toMatchObject([
      { level: 'error', error: { message: expect.stringContaining(`${number}`) } },
    ]);
  });

  test.each([
    ['timeout', () => new Promise(() => {}), 20],
    ['HTTP 502', (c) => c.text(code, 502)],
    ['HTTP 307', (c) => c.redirect('/elsewhere', 307)],
    ['unexpected answer', (c) => c.html(`<p>${code}</p>`)],
  ])('%s is an outage, logged without the code', async (problem, answer, sendTimeoutMs) => {
    const from = production({ esms: { url: await providerThat(answer) }, sendTimeoutMs });
    await expect(bySms(from)).rejects.toMatchObject(refusal('otp_unavailable'));
    expect(server.logLines.join()).toContain(problem);
    expect(server.logLines.join()).not.toMatch(new RegExp(`${code}|${to}`));
  });

  test('without settings it is off', async () => {
    const from = production({ esms: null });
    expect([1, 2, 3].map((type) => canSend(from.settings, type))).toEqual([true, false, false]);
    await expect(bySms(from)).rejects.toMatchObject(refusal('otp_unavailable'));
  });
});

describe('Zalo', () => {
  test('one token serves until it nears its end, and is stored sealed', async () => {
    await byZalo();
    server.advance(24 * HOUR_MS);
    await byZalo();
    expect(simulators.zalo.refreshes).toBe(1);
    server.advance(HOUR_MS - MINUTE_MS);
    await byZalo();

    expect(simulators.zalo.refreshes).toBe(2);
    expect(await server.outbox()).toMatchObject(Array(3).fill({ to, channel: 'app', code }));
    const stored = JSON.stringify(await context.db().select().from(zaloTokens));
    for (const token of [simulators.zalo.refreshToken, ...simulators.zalo.accessTokens.keys()]) {
      expect(stored).not.toContain(token);
    }
  });

  test('servers that race refresh once, at first and when Zalo withdraws the token', async () => {
    const race = () => Promise.all(Array.from({ length: 6 }, () => byZalo()));
    await race();
    simulators.zalo.accessTokens.clear();
    await race();

    expect(simulators.zalo.refreshes).toBe(2);
    expect(await channels()).toEqual(Array(12).fill('app'));
  });

  test('a rollback sends nothing and spends no refresh token', async () => {
    const undone = context.transaction(async () => {
      await byZalo();
      throw new Error('Undone');
    });
    await expect(undone).rejects.toThrow('Undone');
    await context.transaction(() => byZalo());
    expect(simulators.zalo.refreshes).toBe(0);
    expect(JSON.stringify(await queuedJobs(context))).not.toMatch(new RegExp(`${code}|${to}`));

    await server.runJobs();
    expect(await channels()).toEqual(['app']);
  });

  test('a queued code that has expired is not sent', async () => {
    await context.transaction(() => byZalo());
    server.advance(HOUR_MS);
    await server.runJobs();
    expect([await channels(), await queuedJobs(context)]).toEqual([[], []]);
  });

  test('the new pair is kept although the message then fails', async () => {
    await byZalo(production({ zalo: { url: await providerThat((c) => c.text('', 500)) } }));
    await byZalo();
    expect([await channels(), simulators.zalo.refreshes]).toEqual([['app', 'sms'], 1]);
  });

  test.each([
    [[-118, -110, -114, -119, -139, -141, -133, -100], 'info'],
    [[-115, -137, -144, -147, -146, -135], 'error'],
  ])('errors %j fall back to SMS, and log at %s', async (errors, level) => {
    for (const error of errors) {
      simulators.zalo.errors.set(to, error);
      await byZalo();
    }
    expect(await server.outbox()).toMatchObject(errors.map(() => ({ channel: 'sms', code })));
    expect(logged()).toMatchObject(errors.map(() => ({ level })));
  });

  test('a bad number is refused without an SMS', async () => {
    simulators.zalo.errors.set(to, -108);
    await expect(byZalo()).rejects.toMatchObject(refusal('undeliverable'));
    expect(await channels()).toEqual([]);
  });

  test('a dead refresh token falls back to SMS, until the settings give a new one', async () => {
    simulators.zalo.refreshToken = 'from-a-new-consent';
    await byZalo();
    expect(logged()).toMatchObject([{ level: 'error' }]);

    await byZalo(production({ zalo: { firstRefreshToken: 'from-a-new-consent' } }));
    expect(await channels()).toEqual(['app', 'sms']);
  });

  test('the weekly job keeps an unused refresh token alive', async () => {
    await renewZaloJob.run(production());
    server.advance(7 * DAY_MS);
    await renewZaloJob.run(production());
    expect(simulators.zalo.refreshes).toBe(2);
  });
});
