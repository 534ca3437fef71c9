import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const ASSET = /^\.\.?\/.*\.(css|svg|png|webp)(\?.*)?$/;
const FONT_URL = /url\("(@fontsource\/[^/]+)(\/[^"]+)"\)/g;

function inDist(source: string): string {
  return join('dist', relative('src', source));
}

/** Copies the fonts that a stylesheet takes from Fontsource to a folder beside it. */
function shipStylesheet(source: string) {
  const { resolve: find } = createRequire(source);
  const fonts = join(dirname(inDist(source)), 'fonts');

  const css = readFileSync(source, 'utf8').replace(FONT_URL, (_, family: string, file: string) => {
    cpSync(find(family + file), join(fonts, basename(file)));
    cpSync(join(dirname(find(`${family}/package.json`)), 'LICENSE'), join(fonts, 'LICENSE'));
    return `url("./fonts/${basename(file)}")`;
  });
  mkdirSync(dirname(inDist(source)), { recursive: true });
  writeFileSync(inDist(source), css);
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
