import type { Manifest } from 'vite';

/** The browser build's manifest; null in development. */
declare const BUILD_MANIFEST: Manifest | null;

const chunks = BUILD_MANIFEST;

export interface Assets {
  scripts: string[];
  modules: string[];
  styles: string[];
  fonts: string[];
}

/** The files of a page that needs these lazy modules, named as their source files are. */
export function assetsFor(moduleNames: string[]): Assets {
  if (!chunks) {
    return {
      scripts: ['/@vite/client', '/src/entry-client.tsx'],
      modules: [],
      styles: [],
      fonts: [],
    };
  }

  const all = Object.values(chunks);
  const needed = new Set(
    all.filter(({ isEntry, name = '' }) => isEntry || moduleNames.includes(name)),
  );
  for (const chunk of needed) {
    for (const imported of chunk.imports?.flatMap((key) => chunks[key] ?? []) ?? [])
      needed.add(imported);
  }

  const urls = (list: typeof all) => list.map(({ file }) => `/${file}`);
  return {
    scripts: urls(all.filter(({ isEntry }) => isEntry)),
    modules: urls([...needed].filter(({ isEntry }) => !isEntry)),
    styles: urls(all).filter((url) => url.endsWith('.css')),
    fonts: urls(all).filter((url) => url.endsWith('.woff2')),
  };
}
