import { CATEGORY, HOUR_MS, OTP, PHOTO_MESSAGES, SECOND_MS } from '@chophien/domain';
import { SAMPLE_NOW, SAMPLE_SELF, sampleHome } from '@chophien/domain/samples';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { createClient } from '../../client/client';
import { calls, SERVICES } from '../../contract';
import { createScenario, SCENARIO_PASSWORD } from '.';

const server = setupServer();
const bases = Object.fromEntries(SERVICES.map((name) => [name, `http://localhost/api/${name}`]));
const client = createClient({ bases, getToken: () => token });
let scenario = createScenario();
let token = '';
let now = SAMPLE_NOW;

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());
beforeEach(() => {
  now = SAMPLE_NOW;
  scenario = createScenario({ now: () => now });
  token = scenario.accounts.startSession().token;
  server.resetHandlers(...scenario.handlers);
});

/** The answer, or the failure. */
const ask = (name, input = {}) => client.load(calls[name], input).catch((error) => error.failure);
const codeOf = async (name, input) => (await ask(name, input)).code;

describe('accounts', () => {
  test('only the right password logs in, and logging out revokes that token', async () => {
    const { phone } = SAMPLE_SELF;
    expect(await codeOf('logIn', { phone, password: 'sai' })).toBe('wrong_credentials');
    ({ token } = await ask('logIn', { phone, password: SCENARIO_PASSWORD }));
    expect(await ask('getSelf')).toEqual(SAMPLE_SELF);
    await ask('logOut');
    expect(await codeOf('getSelf')).toBe('unauthorized');
    expect(scenario.accounts.sessionCount()).toBe(1);
  });

  test('an expired token is refused by calls that only answer an example too', async () => {
    scenario.accounts.expireSessions();
    expect(await codeOf('showPhone', { classified_id: 1 })).toBe('unauthorized');
  });
});

describe('codes', () => {
  const phone = '0912345678';
  const profile = { phone, full_name: 'Trần Thị Lan', password: 'mat-khau-dai', consent: true };
  const send = () => ask('sendOtp', { phone });
  const verify = (code = scenario.otp.outbox().at(-1).code) => ask('verifyOtp', { phone, code });

  test('a code and its proof work once, and the phone is then taken', async () => {
    await send();
    const { proof } = await verify();
    expect((await verify()).code).toBe('otp_expired');
    ({ token } = await ask('register', { ...profile, proof }));
    expect(await ask('getSelf')).toMatchObject({ phone, full_name: profile.full_name });
    expect(await codeOf('register', { ...profile, proof })).toBe('proof_invalid');
    expect((await send()).code).toBe('phone_taken');
  });

  test('wrong tries count down, and then even the right code is locked', async () => {
    await send();
    for (const left of [4, 3, 2, 1]) {
      expect((await verify('000000')).message).toContain(`còn ${left} lần`);
    }
    expect((await verify('000000')).code).toBe('otp_locked');
    expect((await verify()).code).toBe('otp_locked');
  });

  test('codes and proofs expire by the given clock', async () => {
    await send();
    now += OTP.lifetimeSeconds * SECOND_MS;
    expect((await verify()).code).toBe('otp_expired');
    await send();
    const { proof } = await verify();
    now += OTP.proofLifetimeSeconds * SECOND_MS;
    expect(await codeOf('register', { ...profile, proof })).toBe('proof_invalid');
  });

  test('sends are limited by the minute and by the hour', async () => {
    for (let sent = 0; sent < OTP.sendsPerHour; sent++) {
      expect(await send()).toHaveProperty('resend_in');
      expect((await send()).code).toBe('rate_limited');
      now += OTP.resendSeconds * SECOND_MS;
    }
    expect((await send()).message).toContain('trong một giờ');
    now = SAMPLE_NOW + HOUR_MS;
    expect(await send()).toHaveProperty('resend_in');
  });
});

describe('favorites', () => {
  const [first, second] = sampleHome().latest;

  test('are the listings that were shown, once each, the last saved first', async () => {
    await ask('addFavorite', { classified_id: first.id });
    await ask('mergeFavorites', { ids: [first.id, 404, second.id] });
    const { items } = await ask('getFavorites');
    expect(items.map(({ title }) => title)).toEqual([second.title, first.title]);
    await ask('removeFavorite', { id: first.id });
    expect((await ask('getFavoriteIds')).items).toEqual([second.id]);
  });

  test('belong to one account', async () => {
    scenario.favorites.save([first.id]);
    const other = scenario.accounts.create({ phone: '0912345678', full_name: 'Lan' });
    ({ token } = scenario.accounts.startSession(other));
    expect((await ask('getFavoriteIds')).items).toEqual([]);
  });
});

describe('posting', () => {
  const input = {
    request_id: '6f1c2b1e-0000-4000-8000-000000000001',
    category_id: CATEGORY.motorbike,
    title: 'Honda Vision 2021',
    body: 'Xe chính chủ, máy êm.',
    city_id: 79,
    district_id: 778,
  };
  const upload = (bytes) =>
    ask('uploadPhoto', { file: new File([Uint8Array.from(bytes)], 'a.jpg') });

  test('a photo is judged by its content, and a listing takes only uploaded ones', async () => {
    expect((await upload([1, 2])).message).toBe(PHOTO_MESSAGES.unreadable);
    expect((await ask('createListing', { ...input, images: ['x'] })).fields).toHaveProperty(
      'images',
    );
    const photo = await upload([255, 216]);
    const { id } = await ask('createListing', { ...input, images: [photo.id] });
    expect(await ask('getListing', { id })).toMatchObject({ title: input.title, cover: photo });
  });

  test('a repeat after a lost answer makes one listing, even with the quota gone', async () => {
    scenario.network.setFor(calls.createListing, 'answerLost');
    expect(await codeOf('createListing', input)).toBe('offline');
    scenario.network.set('normal');
    scenario.posting.exhaustQuota(CATEGORY.motorbike);
    expect((await ask('createListing', input)).title).toBe(input.title);
    expect(await codeOf('createListing', { ...input, request_id: undefined })).toBe(
      'quota_exceeded',
    );
    expect(scenario.posting.posted()).toHaveLength(1);
  });
});

describe('the network', () => {
  test.each([
    ['offline', 'offline'],
    ['serverErrors', 'server_error'],
  ])('when %s lets nothing through, and recovers', async (condition, code) => {
    scenario.network.set(condition);
    expect(await codeOf('logOut')).toBe(code);
    scenario.network.set('normal');
    expect(await ask('getSelf')).toEqual(SAMPLE_SELF);
  });

  test('holds one call while others pass', async () => {
    const held = scenario.network.hold(calls.logOut);
    const leaving = ask('logOut');
    expect(await ask('getSelf')).toEqual(SAMPLE_SELF);
    held.release();
    await leaving;
    expect(await codeOf('getSelf')).toBe('unauthorized');
  });
});
