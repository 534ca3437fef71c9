import { expect, test } from 'vitest';
import { readSettings } from './settings';

const MAIL_FROM = 'tin@chophien.example';

test('every provider is off until it has settings', () => {
  const { senders, assistant } = readSettings({});
  expect([...Object.values(senders), assistant]).toEqual(Array(4).fill(undefined));
});

test.each([
  ['smtp://relay.example', { host: 'relay.example', port: 587, secure: false, requireTLS: false }],
  ['smtps://u:p@mail.example/', { port: 465, secure: true }],
  ['smtp://u:p@[::1]:2525', { host: '::1', port: 2525, requireTLS: false }],
  [
    'smtp://a%40b.example:p%2Fw@mail.example',
    { requireTLS: true, auth: { user: 'a@b.example', pass: 'p/w' } },
  ],
])('SMTP_URL=%s is read', (SMTP_URL, server) => {
  expect(readSettings({ SMTP_URL, MAIL_FROM }).senders.smtp).toMatchObject({ server });
});

test.each([
  ['SMTP_URL', 'https://u:hunter2@mail.example'],
  ['SMTP_URL', 'smtp://u:100%@mail.example'],
  ['SMTP_URL', 'smtp://mail.example?pool=true'],
  ['MAIL_FROM', 'Chợ <tin@chophien.example>'],
  ['ESMS_URL', 'esms.example'],
  ['ESMS_SANDBOX', 'maybe'],
  ['ZALO_APP_ID', 'my-app'],
  ['AI_API_KEY', 'two words'],
  ['SEND_TIMEOUT_SECONDS', '999'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('a provider that is half set up names what it lacks', () => {
  expect(() => readSettings({ ESMS_API_KEY: 'k', AI_MODEL: 'm' })).toThrow(
    /ESMS_SECRET_KEY is required.*ESMS_BRANDNAME is required.*AI_BASE_URL is required/s,
  );
});

test('production sends no mail without the address for its links', () => {
  const settings = { APP_MODE: 'production', SMTP_URL: 'smtp://relay.example', MAIL_FROM };
  expect(() => readSettings(settings)).toThrow('SITE_URL is required');
});
