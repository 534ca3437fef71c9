import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { diskStorage } from '../storage';
import { loadWebBuild } from './web';

const server = await startTestServer();

const clientDir = join(server.context.settings.dataDir, 'client');
const SCRIPT = 'console.log("xin chào")';
for (const [name, content] of Object.entries({
  'assets/app-1a2b.js': SCRIPT,
  'assets/app-1a2b.js.br': brotliCompressSync(SCRIPT),
  'favicon.svg': '<svg/>',
  'sw.js': SCRIPT,
  'index.html': 'template',
  '.vite/manifest.json': '{}',
})) {
  await diskStorage(clientDir).put(name, Buffer.from(content));
}

const siteWith = (render, settings = {}) => server.variant(settings, { clientDir, render });
const site = siteWith(async () => new Response('rendered'));

test('a page gets its nonce, the overridden bases, and our own calls in process', async () => {
  await server.publish({});
  const render = async (request, { fetch, nonce, apiBases }) => {
    const home = await fetch(new Request(new URL('/api/listing/v1/home', request.url)));
    return Response.json({ nonce, apiBases, latest: (await home.json()).latest }, { status: 404 });
  };
  const response = await siteWith(render, { apiBases: { job: '/jobs' } }).request('/xe-may?q=a');

  const page = await response.json();
  expect(page).toMatchObject({ apiBases: { job: '/jobs' }, latest: [{ title: 'Tin mẫu' }] });
  expect(response.status).toBe(404);
  expect(response.headers.get('Content-Security-Policy')).toContain(`'nonce-${page.nonce}'`);
});

test('those who ask during a render share the next one, each with a nonce of their own', async () => {
  let renders = 0;
  let open = () => {};
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  const busy = siteWith(async (_, { nonce }) => {
    const number = ++renders;
    await gate;
    if (number === 1) throw new Error('Down');
    return new Response(`Lần ${number}: ${nonce} ${nonce}`);
  });

  const asked = ['/', '/', '/', '/xe-may'].map((path) => busy.request(path));
  await vi.waitFor(() => expect(renders).toBe(2));
  open();
  const [failed, ...pages] = await Promise.all(asked);
  pages.push(await busy.request('/'));

  expect(failed.status).toBe(500);
  for (const [index, number] of [3, 3, 2, 4].entries()) {
    const [, nonce] = /'nonce-(.*?)'/.exec(pages[index].headers.get('Content-Security-Policy'));
    expect(await pages[index].text()).toBe(`Lần ${number}: ${nonce} ${nonce}`);
  }
});

test('a redirect passes through, and HEAD has no body', async () => {
  const moved = siteWith(async () => Response.redirect('http://localhost/o-to', 301));
  expect((await moved.request('/oto')).headers.get('Location')).toBe('http://localhost/o-to');

  const head = await site.request('/', { method: 'HEAD' });
  expect([head.status, await head.text()]).toEqual([200, '']);
});

test('assets are immutable, and Brotli for those who take it', async () => {
  const packed = await site.request('/assets/app-1a2b.js', {
    headers: { 'Accept-Encoding': 'gzip, br' },
  });
  expect(packed.headers.get('Content-Encoding')).toBe('br');
  expect(packed.headers.get('Cache-Control')).toContain('immutable');
  expect(brotliDecompressSync(await packed.arrayBuffer()).toString()).toBe(SCRIPT);
  expect(await (await site.request('/assets/app-1a2b.js')).text()).toBe(SCRIPT);
});

test('other files are revalidated, and a missing asset is an uncached 404', async () => {
  const icon = await site.request('/favicon.svg');
  expect([await icon.text(), icon.headers.get('Cache-Control')]).toEqual(['<svg/>', 'no-cache']);

  const missing = await site.request('/assets/gone.js');
  expect([missing.status, missing.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test('the service worker is revalidated, so that a deploy replaces it', async () => {
  const { headers } = await site.request('/sw.js');
  expect(headers.get('Cache-Control')).toBe('no-cache');
  expect(headers.get('Content-Type')).toContain('javascript');
});

test.each(['/', '/index.html', '/manifest.webmanifest', '/.vite/manifest.json', '/tin/xe-1.5'])(
  '%s is left to the app',
  async (path) => {
    expect(await (await site.request(path)).text()).toBe('rendered');
  },
);

test('a page that throws is a Vietnamese 500 that keeps the cause for the log', async () => {
  const response = await siteWith(() => Promise.reject(new Error('inner detail'))).request('/');
  const page = await response.text();
  expect(response.status).toBe(500);
  expect(page).toContain('Có lỗi xảy ra');
  expect(page).not.toContain('inner detail');
  expect(server.logLines.join('')).toContain('inner detail');
});

test('without a web build, pages say how to make one', async () => {
  expect(await loadWebBuild(clientDir)).toBeUndefined();
  const response = await server.request('/');
  expect([response.status, await response.text()]).toEqual([
    503,
    expect.stringContaining('pnpm build'),
  ]);
});
