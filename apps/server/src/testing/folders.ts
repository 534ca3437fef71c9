import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { createPostgresDatabase } from './database';

export const FIXTURES_DIR = fileURLToPath(new URL('../../fixtures', import.meta.url));

export async function newDataDir(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'chophien-data-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** The settings of a site that has nothing yet, on PostgreSQL if the tests have one. */
export async function newSite(): Promise<Record<string, string>> {
  const postgres = await createPostgresDatabase();
  if (postgres) onTestFinished(postgres.drop);
  return { DATA_DIR: await newDataDir(), DATABASE_URL: postgres?.url ?? '' };
}

/** A copy of the data folder that this release stored. */
export async function storedDataDir(release: string): Promise<string> {
  const folder = await newDataDir();
  const input = brotliDecompressSync(readFileSync(join(FIXTURES_DIR, release, 'folder.tar.br')));
  execFileSync('tar', ['-x', '--no-same-owner', '-C', folder], { input });
  return folder;
}
