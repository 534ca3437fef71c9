// Installs the marketplace outside the checkout, as an operator would, and uses its command.
import { equal, match, ok } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { run } from './library/check/run.ts';

const BACKUP = resolve('apps/server/fixtures/0.1.0/backup.tar.gz');

const folder = mkdtempSync(join(tmpdir(), 'chophien-package-'));
const site = join(folder, 'site');
process.on('exit', () => rmSync(folder, { recursive: true }));

function packed(): string {
  const name = run('.', 'npm', 'pack', '--pack-destination', folder).trim().split('\n').at(-1);
  return join(folder, name ?? '');
}

async function bodyOf(url: string): Promise<string> {
  const response = await fetch(url);
  equal(response.status, 200, url);
  return response.text();
}

async function browse(origin: string): Promise<void> {
  const home = await bodyOf(origin);
  for (const link of [/\/assets\/[\w.-]+\.js/, /\/assets\/[\w.-]+\.css/]) {
    const [path] = link.exec(home) ?? [];
    ok(path, `The home page has no ${link}`);
    await bodyOf(origin + path);
  }
  await bodyOf(`${origin}/sw.js`);

  // Once the stored listings have expired, no page links to their photos.
  const stored = readdirSync(join(site, '.data/media'), { recursive: true, encoding: 'utf8' });
  const photo = stored.find((path) => path.endsWith('.webp'));
  await bodyOf(`${origin}/media/photos/${basename(photo ?? '')}`);
}

async function serveAndBrowse(): Promise<void> {
  // A group of its own, because npx does not pass signals on.
  const server = spawn('npx', ['--no', 'chophien'], {
    cwd: site,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  for await (const line of createInterface(server.stdout)) {
    const [origin] = /http:\/\/localhost:\d+/.exec(line) ?? [];
    if (!origin) continue;
    await browse(origin).finally(() => process.kill(-Number(server.pid)));
    server.stdout.resume();
    await closed;
    return;
  }
  throw new Error('The server printed no address');
}

const NOT_INHERITED = ['DATABASE_URL', 'DATA_DIR', 'S3_URL', 'APP_MODE', 'npm_config_user_agent'];
for (const name of NOT_INHERITED) delete process.env[name];
const source = process.argv.includes('--git') ? `git+${pathToFileURL('.')}` : packed();
console.log(`Installing ${source}`);
mkdirSync(site);
writeFileSync(join(site, 'package.json'), '{}');
run(site, 'npm', 'install', '--no-audit', '--prefer-offline', source);

const chophien = (...args: string[]) => run(site, 'npx', '--no', '--', 'chophien', ...args);
match(chophien('--help'), /^Usage: npx chophien COMMAND/);
match(chophien('restore', BACKUP), /Restored/);
await serveAndBrowse();
console.log(`Passed (at ${Math.round(process.uptime())} s)`);
