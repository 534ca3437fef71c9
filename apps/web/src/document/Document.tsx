// biome-ignore-all lint/security/noDangerouslySetInnerHtml: React's own markup, escaped JSON and fixed scripts.
import { STORAGE_KEY } from '@chophien/domain';
import { PALETTES } from '@chophien/ui';
import { renderToStaticMarkup } from 'react-dom/server';
import { MANIFEST_PATH } from '../offline/webManifest';
import { type Head, HeadTags } from '../seo/HeadTags';
import { type Layout, viewportOf } from '../shell/layout';
import type { Assets } from './assets';
import { embedJson, type PageState, ROOT_ID, STATE_ID } from './pageState';
import { Scripts } from './Scripts';

/** Runs before the first paint, so that a chosen theme never flashes. */
const THEME_SCRIPT = `try{var t=localStorage.getItem("${STORAGE_KEY.theme}");if(t==="light"||t==="dark")document.documentElement.dataset.theme=t}catch{}`;

/**
 * Spares the first paint the layout of what is far below it. Not where the browser is to restore a
 * position, which needs true heights.
 */
const FIRST_SCREEN_SCRIPT = `if(performance.getEntriesByType("navigation")[0]?.type==="navigate"){const{dataset}=document.documentElement;dataset.firstScreen="";for(const type of["scroll","pointerdown","keydown"])addEventListener(type,()=>{delete dataset.firstScreen},{once:true,capture:true})}`;

interface DocumentProps {
  head: Head;
  layout: Layout;
  assets: Assets;
  nonce: string;
  /** The rendered app. */
  html: string;
  state: PageState;
}

function Document({ head, layout, assets, nonce, html, state }: DocumentProps) {
  return (
    <html lang="vi">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content={viewportOf(layout)} />
        <HeadTags {...head} />
        {Object.entries(PALETTES).map(([name, { surface }]) => (
          <meta
            key={name}
            name="theme-color"
            media={`(prefers-color-scheme: ${name})`}
            content={surface}
          />
        ))}
        {/* React Aria reads this for the style elements that it adds. */}
        <meta property="csp-nonce" nonce={nonce} />
        <link rel="icon" href="/favicon.svg" />
        <link rel="apple-touch-icon" href="/icons/apple-180.png" />
        <link rel="manifest" href={MANIFEST_PATH} />
        <script nonce={nonce} dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
        {layout.readable && (
          <script nonce={nonce} dangerouslySetInnerHTML={{ __html: FIRST_SCREEN_SCRIPT }} />
        )}
        {assets.styles.map((url) => (
          <link key={url} rel="stylesheet" precedence="default" href={url} />
        ))}
        {assets.fonts.map((url) => (
          <link key={url} rel="preload" as="font" crossOrigin="" href={url} />
        ))}
      </head>
      <body>
        <div id={ROOT_ID} dangerouslySetInnerHTML={{ __html: html }} />
        <script
          id={STATE_ID}
          type="application/json"
          dangerouslySetInnerHTML={{ __html: embedJson(state) }}
        />
        <Scripts assets={assets} nonce={nonce} late={layout.readable === true} />
      </body>
    </html>
  );
}

export function renderDocument(props: DocumentProps): Response {
  const html = `<!doctype html>${renderToStaticMarkup(<Document {...props} />)}`;
  // Given a string, Node 20's Response would first check every character in JavaScript.
  return new Response(new TextEncoder().encode(html), {
    status: props.head.status,
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
}
