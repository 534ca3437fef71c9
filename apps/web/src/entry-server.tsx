import { createResponseCache, type ServiceBases } from '@chophien/api';
import { OFFLINE_SHELL_PATH } from '@chophien/domain';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { App } from './App';
import { preloadNotices } from './content/preloadNotices';
import { assetsFor } from './document/assets';
import { renderDocument } from './document/Document';
import { offlineShell } from './offline/offlineShell';
import { MANIFEST_PATH, webManifest } from './offline/webManifest';
import { loadPage, Pages } from './Pages';
import type { Host } from './runtime/host';
import { createRuntime } from './runtime/runtime';
import { describePage } from './seo/describePage';
import { headOf } from './seo/head';
import { recordLoads } from './seo/recordLoads';
import { type PageMeta, PageMetaContext } from './shell/usePageMeta';
import { loadSite } from './site/site';

export interface RenderHost {
  /** Answers the API's calls. */
  fetch: (request: Request) => Promise<Response>;
  /** The nonce in the page's Content-Security-Policy. */
  nonce: string;
  apiBases: ServiceBases;
}

/** Holds configuration and reference data only, so every request may share it. */
const cache = createResponseCache();

function notInBrowser(): never {
  throw new Error('Only a browser can do this');
}

/** Renders the page for a request. It is the same for everyone: the server never sees a token. */
export async function render(
  request: Request,
  { fetch, nonce, apiBases }: RenderHost,
): Promise<Response> {
  const url = new URL(request.url);
  const host: Host = {
    origin: url.origin,
    storage: notInBrowser,
    reload: notInBrowser,
    replace: notInBrowser,
    visit: notInBrowser,
    now: Date.now,
    openChannel: notInBrowser,
  };
  const runtime = createRuntime(host, {
    bases: apiBases,
    cache,
    fetch: (address, init) => fetch(new Request(new URL(address, url), init)),
  });
  if (url.pathname === MANIFEST_PATH) return webManifest((await loadSite(runtime.client)).config);
  if (url.pathname === OFFLINE_SHELL_PATH)
    return offlineShell(await loadSite(runtime.client), apiBases, nonce);

  const [site, { params, layout, preloadPage, files }] = await Promise.all([
    loadSite(runtime.client),
    loadPage(url.pathname),
  ]);
  const { seeds, preload, loaded } = recordLoads(runtime.client);
  await Promise.all([preloadPage?.({ url, params, site, preload }), preloadNotices(preload, url)]);

  const page = { url, site, origin: site.config.site_url ?? url.origin };
  const facts = await describePage({ ...page, client: runtime.client, loaded });
  if (facts.movedTo)
    return new Response(null, { status: 301, headers: { Location: facts.movedTo } });

  const state = { site, seeds, apiBases, now: Date.now() };
  const meta: Partial<PageMeta> = {};
  const html = renderToString(
    <PageMetaContext value={meta}>
      <App runtime={runtime} state={state}>
        <StaticRouter location={{ pathname: url.pathname, search: url.search }}>
          <Pages />
        </StaticRouter>
      </App>
    </PageMetaContext>,
  );
  const head = headOf(page, meta, facts);
  return renderDocument({ head, layout, nonce, html, state, assets: assetsFor(files) });
}
