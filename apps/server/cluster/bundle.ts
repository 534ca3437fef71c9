import { cp } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { MIGRATIONS_DIR } from '../src/paths';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Builds the server apart from the workspace's own build, which may be under way. It has no pages. */
export async function bundleServer(): Promise<string> {
  const folder = fromHere('../.cache/cluster/server');
  await build({
    configFile: fromHere('../vite.config.ts'),
    build: { outDir: `${folder}/dist` },
    logLevel: 'silent',
  });
  await cp(MIGRATIONS_DIR, `${folder}/migrations`, { recursive: true });
  return `${folder}/dist/main.js`;
}
