import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['packages', 'apps'];
const NOT_SOURCE = /^(node_modules|dist|\..*|.*\.(test|stories)\.tsx?)$/;
const STAMP = 'apps/server/dist/.sources';

const STEPS = [
  { name: 'the web app', output: 'apps/web/dist/client', args: ['apps/web'] },
  { name: 'its server rendering', output: 'apps/web/dist/server', args: ['apps/web', '--ssr'] },
  { name: 'the server', output: 'apps/server/dist/main.js', args: ['apps/server'] },
];

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(path) : path;
    });
}

/** By content, because a checkout or a copy changes the times of files. */
function fingerprint(): string {
  const hash = createHash('sha256');
  for (const path of ['pnpm-lock.yaml', ...SOURCE_FOLDERS.flatMap(sourcesIn).sort()]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

const sources = fingerprint();
const isCurrent =
  [STAMP, ...STEPS.map(({ output }) => output)].every((path) => existsSync(path)) &&
  readFileSync(STAMP, 'utf8') === sources;

if (isCurrent && process.argv.includes('--if-stale')) {
  console.log('The build is up to date.');
} else {
  rmSync(STAMP, { force: true });
  for (const [index, { name, args }] of STEPS.entries()) {
    console.log(`Building ${name} (${index + 1} of ${STEPS.length})…`);
    execFileSync(
      process.execPath,
      ['node_modules/vite/bin/vite.js', 'build', ...args, '--logLevel', 'warn'],
      {
        stdio: 'inherit',
        env: { ...process.env, NODE_ENV: 'production' },
      },
    );
  }
  writeFileSync(STAMP, sources);
}
