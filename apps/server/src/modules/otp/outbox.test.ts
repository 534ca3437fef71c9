import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';

const server = await startTestServer();

test('the outbox is JSON on request, newest first', async () => {
  await server.ok('sendOtp', { phone: '0912345678' });
  await server.ok('sendOtp', { phone: '0912345679' });

  const response = await server.request('/dev/outbox', { headers: { Accept: 'application/json' } });
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(await response.json()).toMatchObject({
    total: 2,
    items: [{ to: '0912345679', sent_at: '2026-03-02T03:00:00.000Z' }, { to: '0912345678' }],
  });
});

test('the page shows each message as text', async () => {
  expect(await (await server.request('/dev/outbox')).text()).toContain('Chưa có tin nhắn nào.');

  await server.variant({ siteName: '<b>Chợ</b>' }).ok('sendOtp', { phone: '0912345678' });
  const page = await (await server.request('/dev/outbox')).text();
  expect(page).toMatch(/0912 345 678.*<code>\d{6}<\/code>.*&lt;b&gt;Chợ/s);
});

test('production has no outbox', async () => {
  const web = { clientDir: '.', render: async () => new Response('no such page', { status: 404 }) };
  const response = await server
    .variant({ mode: 'production' }, web)
    .request('/dev/outbox?format=json');
  expect(await response.text()).toBe('no such page');
});
