import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { History } from './migrations';

const CHUNK_BYTES = 1024 * 1024;

const sealOf = (folder: string) => `${folder}.seal`;

async function fingerprint(folder: string, history: History): Promise<string> {
  const hash = createHash('sha256');
  hash.update(JSON.stringify([manifest.dependencies['@electric-sql/pglite'], history]));

  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  for (const path of files.map(({ parentPath, name }) => join(parentPath, name)).sort()) {
    hash.update(`\0${relative(folder, path)}\0`);
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
      hash.update(chunk);
    }
  }
  return hash.digest('hex');
}

/** Records the folder as this PGlite closed it. */
export async function seal(folder: string, history: History): Promise<void> {
  await writeFile(sealOf(folder), await fingerprint(folder, history));
}

/** Whether this PGlite closed the folder with these migrations, and no byte has changed since. */
export async function isSealed(folder: string, history: History): Promise<boolean> {
  const recorded = await readFile(sealOf(folder), 'utf8').catch(() => null);
  return recorded !== null && recorded === (await fingerprint(folder, history));
}
