import { HOUR_MS, MINUTE_MS, OTP_TYPE } from '@chophien/domain';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { updateUser } from '../account';

const server = await startTestServer();
const { codeAt, codeFor, givePhone, linkAt, proofOf, refusalOf } = accountSteps(server);
const phone = '0977000111';
const email = 'lan@example.com';

const phonesOf = async (user) => (await server.ok('getPhones', {}, user)).items;
const toldTo = async (user) => (await server.ok('exportPersonalData', {}, user)).notifications;

describe('phones', () => {
  async function askFor(user) {
    server.advance(MINUTE_MS);
    await server.ok('sendPhoneCode', { phone, proof: await proofOf(user, 'add_phone') }, user);
    return { phone, code: await codeAt(phone) };
  }

  test('one is added after an authorisation and its code, and the user is told', async () => {
    const user = await server.signUp();
    expect(await refusalOf('sendPhoneCode', { phone }, user)).toBe('authorization_required');
    await askFor(user);
    server.advance(MINUTE_MS);
    await server.ok('sendPhoneCode', { phone, type: OTP_TYPE.app }, user);
    expect(await refusalOf('sendPhoneCode', { phone: '0977000112' }, user)).toBe(
      'authorization_required',
    );

    await server.ok('addPhone', { phone, code: await codeAt(phone) }, user);
    expect(await phonesOf(user)).toEqual([
      { phone: user.phone, is_main: true },
      { phone, is_main: false },
    ]);
    expect(JSON.stringify(await toldTo(user))).toContain('Đã thêm số điện thoại 0977 *** 111');
  });

  test('of two accounts and a registration that race for a phone, one gets it', async () => {
    const [first, second] = [await server.signUp(), await server.signUp()];
    const ofFirst = await askFor(first);
    expect(await refusalOf('addPhone', ofFirst, second)).toBe('otp_expired');
    const ofSecond = await askFor(second);
    const { proof } = await server.ok('verifyOtp', {
      phone,
      code: await codeFor('register', phone),
    });

    const refusals = await Promise.all([
      refusalOf('addPhone', ofFirst, first),
      refusalOf('addPhone', ofSecond, second),
      refusalOf('register', { ...first, phone, proof, consent: true }),
    ]);
    expect(refusals.sort()).toEqual(['phone_taken', 'phone_taken', undefined]);
  });

  test('five are the most', async () => {
    const user = await server.signUp();
    for (const last of [2, 3, 4, 5]) await givePhone(user, `097700011${last}`);
    expect(await refusalOf('sendPhoneCode', { phone }, user)).toBe('too_many_phones');
  });

  test('the main one is chosen, and a removed one leaves the listings and the ways in', async () => {
    const user = await server.signUp();
    await givePhone(user, phone);
    const [id] = await server.publish({ user_id: user.id, phone });
    const reset = await server.ok('checkResetCode', { phone, code: await codeFor('reset', phone) });
    expect(await refusalOf('setMainPhone', { phone: '0977000112' }, user)).toBe('not_found');

    const chosen = await server.ok(
      'setMainPhone',
      { phone, proof: await proofOf(user, 'main_phone') },
      user,
    );
    expect(chosen.phone).toBe(phone);
    await server.ok('removePhone', { phone, proof: await proofOf(user, 'remove_phone') }, user);

    expect(await phonesOf(user)).toEqual([{ phone: user.phone, is_main: true }]);
    expect(await server.ok('showPhone', { classified_id: id }, user)).toHaveProperty(
      'phone',
      user.phone,
    );
    expect(await refusalOf('resetPassword', { ...reset, password: 'mật khẩu khác' })).toBe(
      'proof_invalid',
    );
    expect(await server.ok('checkPhoneExists', { phone })).toEqual({ exists: false });
  });

  test('the last one stays, even when both are removed at once', async () => {
    const user = await server.signUp();
    await givePhone(user, phone);
    const remove = async (each) =>
      refusalOf('removePhone', { phone: each, proof: await proofOf(user, 'remove_phone') }, user);
    expect((await Promise.all([phone, user.phone].map(remove))).sort()).toEqual([
      'last_phone',
      undefined,
    ]);
  });
});

describe('an e-mail address', () => {
  async function askFor(user, typed = email) {
    server.advance(MINUTE_MS);
    await server.ok(
      'sendEmailCode',
      { email: typed, proof: await proofOf(user, 'change_email') },
      user,
    );
  }

  test('changes by its code, which ends the link, and the old address is told', async () => {
    const user = await server.signUp();
    await updateUser(server.context, user.id, { email: 'cu@example.com' });
    expect(await refusalOf('sendEmailCode', { email }, user)).toBe('authorization_required');
    await askFor(user, ' Lan@Example.COM ');
    expect((await server.ok('getSelf', {}, user)).email).toBe('cu@example.com');

    const link = await linkAt(email);
    expect((await server.ok('verifyEmail', { code: await codeAt(email) }, user)).email).toBe(email);
    expect(await refusalOf('confirmEmail', link)).toBe('link_invalid');
    await server.runJobs();
    expect((await server.outbox()).find(({ to }) => to === 'cu@example.com').text).toContain(
      'la***@',
    );
  });

  test('changes by its newest link, once, and belongs to one account', async () => {
    const [user, rival] = [await server.signUp(), await server.signUp()];
    await askFor(rival);
    const rivalLink = await linkAt(email);
    await askFor(user);
    const older = await linkAt(email);
    await askFor(user);
    const link = await linkAt(email);

    expect(await refusalOf('confirmEmail', older)).toBe('link_invalid');
    const refusals = await Promise.all([1, 2].map(() => refusalOf('confirmEmail', link)));
    expect(refusals.sort()).toEqual(['link_invalid', undefined]);
    expect((await server.ok('getSelf', {}, user)).email).toBe(email);
    expect(await refusalOf('confirmEmail', rivalLink)).toBe('email_taken');
    server.advance(HOUR_MS);
    expect(await refusalOf('confirmEmail', rivalLink)).toBe('link_invalid');
  });
});
