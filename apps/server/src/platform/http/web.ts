import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SECOND_MS } from '@chophien/domain';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Context } from '../context';
import { type Settings, serviceOrigins } from '../settings';
import { within } from '../within';
import type { Api } from './api';
import { CACHE_CONTROL } from './cacheControl';
import { plainPage } from './plainPage';
import { takingTurns } from './takeTurns';
import type { AppEnv, Visit } from './visit';

interface RenderOptions {
  /** Answers this server's own calls in process. */
  fetch(request: Request): Promise<Response>;
  nonce: string;
  apiBases: Settings['apiBases'];
}

export interface WebBuild {
  clientDir: string;
  render(request: Request, options: RenderOptions): Promise<Response>;
}

/** Leaves out the build's own files: its HTML template and its manifest in `.vite`. */
const PUBLIC_FILE = /^(\/[^./][^/]*)+\.(?!html$)\w+$/;

export async function loadWebBuild(folder: string): Promise<WebBuild | undefined> {
  const entry = join(folder, 'server', 'entry-server.js');
  if (!existsSync(entry)) return undefined;
  const { render }: Pick<WebBuild, 'render'> = await import(
    /* @vite-ignore */ pathToFileURL(entry).href
  );
  return { clientDir: join(folder, 'client'), render };
}

function staticFiles(root: string) {
  const serve = serveStatic({ root, precompressed: true });
  return new Hono().get('*', async (c, next) => {
    const isAsset = c.req.path.startsWith('/assets/');
    const file = PUBLIC_FILE.test(c.req.path) && (await serve(c, async () => {}));
    if (!file) return isAsset ? c.notFound() : next();

    file.headers.set('Cache-Control', isAsset ? CACHE_CONTROL.immutable : CACHE_CONTROL.revalidate);
    file.headers.set('Vary', 'Accept-Encoding');
    return file;
  });
}

const NOT_BUILT = {
  status: 503,
  title: 'Giao diện chưa được dựng',
  content: html`<p>API đang chạy. Bạn hãy chạy <code>pnpm build</code> rồi khởi động lại máy chủ.</p>`,
} as const;

/** Or one stuck render would keep everyone from its address. */
const RENDER_LIMIT_MS = 30 * SECOND_MS;

/** All nonces are of one length. */
function withNonce(body: Buffer, used: string, nonce: string) {
  const copy = Buffer.from(body);
  for (let at = body.indexOf(used); used !== nonce && at >= 0; at = body.indexOf(used, at + 1)) {
    copy.write(nonce, at);
  }
  return copy;
}

/** The web app: its files, and every other page rendered on the server. */
export function webRoutes({ settings, now }: Context, api: Api, web: WebBuild | undefined) {
  const routes = new Hono<AppEnv>();
  if (!web) return routes.get('*', (c) => plainPage(c, NOT_BUILT));

  const otherServers = serviceOrigins(settings);
  const inTurn = takingTurns<{ page: Response; body: Buffer; nonce: string }>();

  async function renderPage({ render }: WebBuild, request: Request, visit: Visit, nonce: string) {
    // At one moment, the page's calls ask much the same of the database.
    const moment = now();
    const reading = { ...visit, now: () => moment, answers: new Map() };
    const page = await render(request, {
      fetch: async (call) =>
        otherServers.includes(new URL(call.url).origin) ? fetch(call) : api.fetch(call, reading),
      nonce,
      apiBases: settings.apiBases,
    });
    return { page, body: Buffer.from(await page.arrayBuffer()), nonce };
  }

  return routes.route('/', staticFiles(web.clientDir)).get('*', async (c) => {
    const nonce = c.get('secureHeadersNonce') ?? '';
    // A page is the same for everyone but for its nonce.
    const render = () => within(RENDER_LIMIT_MS, renderPage(web, c.req.raw, c.var.visit, nonce));
    const { page, body, nonce: used } = await inTurn(c.req.url, render);

    const response = new Response(withNonce(body, used, nonce), {
      status: page.status,
      headers: new Headers(page.headers),
    });
    if (!page.headers.has('Cache-Control')) {
      response.headers.set('Cache-Control', CACHE_CONTROL.revalidate);
    }
    return response;
  });
}
