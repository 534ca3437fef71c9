import type { Context as HonoContext } from 'hono';
import { html, raw } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { CACHE_CONTROL } from './cacheControl';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 40rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; }
ol { list-style: none; padding: 0; }
li { border: 1px solid #8886; border-radius: 12px; padding: 1rem; margin-bottom: 0.75rem; }
li p { margin: 0.25rem 0; overflow-wrap: anywhere; }
li code { font-size: 1.75rem; font-weight: 700; letter-spacing: 0.15em; user-select: all; }
`;

interface PlainPage {
  title: string;
  content: ReturnType<typeof html>;
  status?: ContentfulStatusCode;
}

/** A page that the server writes itself, for when the web app cannot or should not. */
export function plainPage(c: HonoContext, { title, content, status = 200 }: PlainPage) {
  const page = html`<!doctype html>
<html lang="vi">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    <link rel="icon" href="data:,">
    <title>${title}</title>
    <style nonce="${c.get('secureHeadersNonce')}">${raw(STYLE)}</style>
  </head>
  <body><main><h1>${title}</h1>${content}</main></body>
</html>`;
  return c.html(page, status, { 'Cache-Control': CACHE_CONTROL.never });
}
