import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const ASSET = /^\.\.?\/.*\.(css|svg|png|webp)(\?.*)?$/;
const LOCAL_URL = /url\("(\.\/[^"]+)"\)/g;

function inDist(source: string): string {
  return join('dist', relative('src', source));
}

/** Copies a stylesheet with the folders that it takes files from, which hold their licences too. */
function shipStylesheet(source: string) {
  cpSync(source, inDist(source));
  for (const [, file = ''] of readFileSync(source, 'utf8').matchAll(LOCAL_URL)) {
    const folder = dirname(resolve(dirname(source), file));
    cpSync(folder, inDist(folder), { recursive: true });
  }
}

function shipPicture(source: string) {
  cpSync(source, inDist(source));
  const notice = join(dirname(source), 'NOTICE.md');
  if (existsSync(notice)) cpSync(notice, inDist(notice));
}

/** Copies pictures and plain stylesheets, and leaves their imports to the app's bundler. */
export function shipAssets(): Plugin {
  return {
    name: 'ship-assets',
    resolveId(specifier, importer) {
      if (!importer || !ASSET.test(specifier)) return null;
      const source = resolve(dirname(importer), specifier.replace(/\?.*/, ''));
      // `./Button.css` names `Button.css.ts`, which is vanilla-extract's to compile.
      if (!existsSync(source)) return null;

      if (source.endsWith('.css')) shipStylesheet(source);
      else shipPicture(source);
      return { id: specifier, external: true };
    },
  };
}
