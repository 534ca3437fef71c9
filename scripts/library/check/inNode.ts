import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readManifest } from '../build/manifest.ts';
import { run, runInstalled } from './run.ts';

export function checkPlainImports(app: string) {
  const imports = ['@chophien/domain', '@chophien/api'].flatMap((name) =>
    Object.keys(readManifest(join(app, 'node_modules', name)).exports).map(
      (entry) => `import '${name}${entry.slice(1)}';`,
    ),
  );
  run(app, process.execPath, '--input-type=module', '--eval', imports.join(''));
}

export function checkServerRendering(app: string) {
  runInstalled(app, 'vite', 'build', '--ssr', 'probes/server.tsx', '--outDir', 'dist-server');
  assert.match(run(app, process.execPath, 'dist-server/server.js'), /<article class="[^"]+"/);
}
