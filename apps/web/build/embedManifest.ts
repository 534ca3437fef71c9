import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const MANIFEST = new URL('../dist/client/.vite/manifest.json', import.meta.url);

/** Gives the server's build the manifest of the browser's, which must therefore be built first. */
export function embedManifest(): Plugin {
  return {
    name: 'embed-manifest',
    config: (_config, { isSsrBuild }) => ({
      define: { BUILD_MANIFEST: isSsrBuild ? readFileSync(MANIFEST, 'utf8') : 'null' },
    }),
  };
}
