// Uses the packed packages as a stranger would: from a new app, outside the checkout.
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkInBrowser } from './check/inBrowser.ts';
import { checkPlainImports, checkServerRendering } from './check/inNode.ts';
import { run, runInstalled } from './check/run.ts';
import { checkTarball, pack } from './check/tarballs.ts';
import { checkWeight } from './check/weight.ts';

function step(name: string) {
  console.log(`${name} (at ${Math.round(process.uptime())} s)`);
}

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'chophien-library-')));
const app = join(folder, 'app');
process.on('exit', (status) => {
  if (status !== 0 || process.argv.includes('--keep')) console.log(`The app is kept in ${app}`);
  else rmSync(folder, { recursive: true });
});

step('Packing');
const tarballs = pack(join(folder, 'tarballs'));
for (const tarball of tarballs) await checkTarball(tarball);

step('Installing into a new app');
cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
run(app, 'npm', 'install', '--ignore-scripts', '--no-audit', '--prefer-offline', ...tarballs);

step('Checking types, with bundler and nodenext resolution');
runInstalled(app, 'tsc');
runInstalled(app, 'tsc', '--module', 'nodenext', '--moduleResolution', 'nodenext');

step('Importing and rendering in Node');
checkPlainImports(app);
checkServerRendering(app);

step('Weighing single imports');
await checkWeight(app);

step('Building the app');
runInstalled(app, 'msw', 'init', 'public', '--save');
runInstalled(app, 'vite', 'build');

step('Using it in Chromium');
await checkInBrowser(app);

step('Passed');
