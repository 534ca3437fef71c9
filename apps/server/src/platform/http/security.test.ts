import { expect, test } from 'vitest';
import { createApp } from '../../app';
import { startTestServer } from '../../testing';

const server = await startTestServer();

const policyOf = async (client) =>
  (await client.request('/')).headers.get('Content-Security-Policy');

test('the content policy is strict, with a new nonce each time', async () => {
  const policy = await policyOf(server);
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+';/);
  expect(policy).toContain("img-src 'self' data: blob:; connect-src 'self';");
  expect(policy).not.toContain('unsafe');
  expect(await policyOf(server)).not.toBe(policy);
});

test('the video player may be framed, and nothing else may come from its site', async () => {
  const directives = (await policyOf(server)).split('; ');
  expect(directives.filter((directive) => directive.includes('youtube'))).toEqual([
    'frame-src https://www.youtube-nocookie.com',
  ]);
});

test('the content policy admits the services that are set', async () => {
  const policy = await policyOf(server.variant({ apiBases: { image: 'https://anh.example/v1' } }));
  expect(policy).toContain("blob: https://anh.example; connect-src 'self' https://anh.example;");
});

test.each(['Forwarded', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Real-IP', 'Via'])(
  'the demo refuses a request with %s, and production takes it',
  async (name) => {
    const init = { headers: { [name]: '203.0.113.9' } };
    expect((await server.request('/dev/outbox', init)).status).toBe(403);
    expect((await server.variant({ mode: 'production' }).request('/healthz', init)).status).toBe(
      200,
    );
  },
);

test.each([
  ['localhost:3000', 200],
  ['127.0.0.1:3000', 200],
  ['[::1]:3000', 200],
  ['tunnel.example', 403],
])('the demo answers the host %s with %i', async (host, status) => {
  expect((await server.request(`http://${host}/healthz`)).status).toBe(status);
});

test('other origins may call only when they are listed', async () => {
  const allowed = async (client, Origin) => {
    const { headers } = await client.request('/api/listing/v1/home', { headers: { Origin } });
    return headers.get('Access-Control-Allow-Origin');
  };
  const open = server.variant({ corsOrigins: ['https://web.example'] });
  expect(await allowed(open, 'https://web.example')).toBe('https://web.example');
  expect(await allowed(open, 'https://other.example')).toBeNull();
  expect(await allowed(server, 'https://web.example')).toBeNull();
});

test.each([
  ['behind no proxy, the header is ignored', 0, (n) => `198.51.100.${n}`, 429],
  ['behind a proxy, clients are told apart', 1, (n) => `198.51.100.${n}`, 200],
  [
    'what a client wrote before the proxy is ignored',
    1,
    (n) => `198.51.100.${n}, 203.0.113.9`,
    429,
  ],
  ['one IPv6 network is one client', 1, (n) => `2001:db8::${n}`, 429],
])('%s', async (_, trustedProxies, forwardedFor, lastStatus) => {
  const client = server.variant({ mode: 'production', trustedProxies });
  const check = (n) =>
    client.request('/api/identity/v1/users/phone-exist?phone=0912345678', {
      headers: { 'X-Forwarded-For': forwardedFor(n) },
    });

  for (let n = 1; n <= 60; n++) expect((await check(n)).status).toBe(200);
  expect((await check(61)).status).toBe(lastStatus);
});

test('the health check follows the database', async () => {
  expect(await (await server.request('/healthz')).json()).toEqual({ status: 'ok' });

  const db = () => ({ execute: () => Promise.reject(new Error('down')) });
  expect((await createApp({ ...server.context, db }).request('/healthz')).status).toBe(503);
});
