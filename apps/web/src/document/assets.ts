import type { Manifest, ManifestChunk } from 'vite';

/** The browser build's manifest; null in development. */
declare const BUILD_MANIFEST: Manifest | null;

const chunks = BUILD_MANIFEST;

export interface Assets {
  scripts: string[];
  modules: string[];
  /** Those of the modules that the scripts import, each after what it imports itself. */
  layers: string[];
  styles: string[];
  fonts: string[];
}

const importsOf = (chunk: ManifestChunk) =>
  chunk.imports?.flatMap((key) => chunks?.[key] ?? []) ?? [];

/** The chunks and all that they import, each after its own imports. */
function withImports(roots: ManifestChunk[], seen = new Set<ManifestChunk>()): ManifestChunk[] {
  return roots.flatMap((chunk) =>
    seen.has(chunk) ? [] : [...withImports(importsOf(chunk), seen.add(chunk)), chunk],
  );
}

/** The files of a page that needs these lazy modules, named as their source files are. */
export function assetsFor(moduleNames: string[]): Assets {
  if (!chunks) {
    return {
      scripts: ['/@vite/client', '/src/entry-client.tsx'],
      modules: [],
      layers: [],
      styles: [],
      fonts: [],
    };
  }

  const all = Object.values(chunks);
  const entries = all.filter(({ isEntry }) => isEntry);
  const lazy = all.filter(({ name = '' }) => moduleNames.includes(name));
  const imported = (roots: typeof all) => withImports(roots).filter(({ isEntry }) => !isEntry);

  const urls = (list: typeof all) => list.map(({ file }) => `/${file}`);
  return {
    scripts: urls(entries),
    modules: urls(imported([...entries, ...lazy])),
    layers: urls(imported(entries)),
    styles: urls(all).filter((url) => url.endsWith('.css')),
    fonts: urls(all).filter((url) => url.endsWith('.woff2')),
  };
}
