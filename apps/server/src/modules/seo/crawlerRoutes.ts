import { HOUR_MS, SECOND_MS } from '@chophien/domain';
import { Hono, type Context as HonoContext } from 'hono';
import { html } from 'hono/html';
import type { Context } from '../../platform/context';
import { CACHE_CONTROL } from '../../platform/http/cacheControl';
import { DIRECTORY } from '../place';
import {
  contentEntries,
  type Entry,
  indexEntries,
  listingEntries,
  resultEntries,
} from './sitemaps';

const CACHED = { 'Cache-Control': CACHE_CONTROL.shared(HOUR_MS / SECOND_MS) };
const ENTRY_TAG = { sitemapindex: 'sitemap', urlset: 'url' };

/** robots.txt and the sitemaps. */
export function crawlerRoutes(context: Context) {
  const routes = new Hono();
  const kept = new Map<string, { entries: Entry[]; until: number }>();

  /** For the few lists that take more than one short query. */
  async function keptForAnHour(name: string, load: () => Promise<Entry[]>) {
    const known = kept.get(name);
    if (known && known.until > context.now()) return known.entries;
    const entries = await load();
    kept.set(name, { entries, until: context.now() + HOUR_MS });
    return entries;
  }

  const originOf = (c: HonoContext) => context.settings.siteUrl ?? new URL(c.req.url).origin;

  async function sitemap(c: HonoContext, root: keyof typeof ENTRY_TAG, entries: Entry[]) {
    if (entries.length === 0) return c.notFound();
    const [origin, tag] = [originOf(c), ENTRY_TAG[root]];
    const lines = entries.map(({ path, modified }) => {
      const lastmod = modified && html`<lastmod>${modified}</lastmod>`;
      return html`<${tag}><loc>${origin + path}</loc>${lastmod}</${tag}>\n`;
    });
    const xml = await html`<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${lines}</${root}>
`;
    return c.body(`${xml}`, 200, { ...CACHED, 'Content-Type': 'application/xml; charset=utf-8' });
  }

  // Private pages stay open to crawlers, which must fetch one to see its noindex.
  routes.get('/robots.txt', (c) =>
    c.text(`User-agent: *\nDisallow: /api/\n\nSitemap: ${originOf(c)}/sitemap.xml\n`, 200, CACHED),
  );

  routes.get('/sitemap.xml', async (c) =>
    sitemap(c, 'sitemapindex', await keptForAnHour('index', () => indexEntries(context))),
  );

  routes.get('/sitemaps/pages.xml', async (c) =>
    sitemap(c, 'urlset', await contentEntries(context)),
  );

  routes.get('/sitemaps/results/:file', async (c) => {
    const root = DIRECTORY.categories.find(({ slug }) => c.req.param('file') === `${slug}.xml`);
    if (!root) return c.notFound();
    return sitemap(c, 'urlset', await keptForAnHour(root.slug, () => resultEntries(context, root)));
  });

  routes.get('/sitemaps/listings/:file', async (c) => {
    const part = /^([1-9]\d{0,5})\.xml$/.exec(c.req.param('file'))?.[1];
    return part ? sitemap(c, 'urlset', await listingEntries(context, Number(part))) : c.notFound();
  });

  return routes;
}
