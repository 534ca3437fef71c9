import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { run } from './run.ts';

const ROOT = join(import.meta.dirname, '../../..');
const NOT_FOR_USERS = /\.(test|stories)\.|\.mdx$|\/(src|docs|stories)\//;

export function pack(folder: string): string[] {
  run(ROOT, 'pnpm', '--filter', './packages/*', 'pack', '--pack-destination', folder);
  return readdirSync(folder).map((name) => join(folder, name));
}

export async function checkTarball(path: string) {
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
  const complaints = messages.map((message) => formatMessage(message, pkg));
  assert.deepEqual(complaints, [], `publint complains about ${pkg.name}`);

  const strays = run(ROOT, 'tar', '-tzf', path)
    .split('\n')
    .filter((file) => NOT_FOR_USERS.test(file));
  assert.deepEqual(strays, [], `${pkg.name} holds files that are not for its users`);
}
