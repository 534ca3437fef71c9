import { CONSENT_VERSION, MINUTE_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';

const server = await startTestServer();
const { linkAt, refusalOf } = accountSteps(server);
const phone = '0912345678';
const form = { full_name: 'Trần Văn An', password: 'mat-khau-tot', consent: true };

async function sentLink() {
  await server.ok('sendRegistrationLink', { phone });
  return linkAt(phone);
}

test.each(['registerByLink', 'registerByLinkQuery'])(
  '%s works once, and records consent',
  async (call) => {
    const link = await sentLink();
    expect(await server.ok('checkRegistrationLink', link)).toEqual({ phone });
    for (const consent of [false, undefined]) {
      expect((await server.call(call, { ...form, ...link, consent })).body.fields).toHaveProperty(
        'consent',
      );
    }

    const answers = await Promise.all([1, 2].map(() => server.call(call, { ...form, ...link })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect(await refusalOf('checkRegistrationLink', link)).toBe('link_invalid');

    const { account } = await server.ok(
      'exportPersonalData',
      {},
      answers.find(({ body }) => body.token).body,
    );
    expect(account.consents).toEqual([
      { version: CONSENT_VERSION, accepted_at: '2026-03-02T03:00:00.000Z' },
    ]);
    for (const secret of [link.verify_hash, form.password]) {
      expect(server.logLines.join()).not.toContain(secret);
    }
  },
);

test('a link is refused for another phone, as a proof, or late', async () => {
  const link = await sentLink();
  expect(await refusalOf('sendRegistrationLink', { phone })).toBe('rate_limited');
  expect(await refusalOf('registerByLink', { ...form, ...link, phone: '0912345679' })).toBe(
    'link_invalid',
  );
  expect(await refusalOf('register', { ...form, phone, proof: link.verify_hash })).toBe(
    'proof_invalid',
  );
  server.advance(15 * MINUTE_MS);
  expect(await refusalOf('registerByLink', { ...form, ...link })).toBe('link_invalid');
});

test('only the ways that can be sent are offered', async () => {
  expect((await server.ok('getOtpTypes')).items).toEqual([1, 2, 3]);
  expect((await server.variant({ mode: 'production' }).ok('getOtpTypes')).items).toEqual([]);
});
