import { existsSync, readFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import { commandName } from '../commandName';
import { StartupError } from '../startupError';
import type { Db } from './connection';
import { listTables, type Place } from './migrations';

/** The PostgreSQL inside PGlite, which opens no other major version's files. */
const PGLITE_MAJOR = '19';

export const databaseFolderOf = (dataDir: string) => join(dataDir, 'database');

export const placeOf = (dataDir: string): Place => ({
  name: `The data folder ${dataDir}`,
  another: 'set DATA_DIR to a new folder',
});

function damaged(dataDir: string, cause: string): StartupError {
  return new StartupError(
    `The data folder ${dataDir} cannot be opened: it is damaged, or is not Chợ Phiên's (${cause}). ` +
      'Nothing was changed. Keep it, and set DATA_DIR to a new folder. There, start afresh or ' +
      `bring back your last backup: ${commandName()} restore FILE`,
  );
}

/** What can be refused without opening anything. PGlite would set up a new database over it. */
export function checkLayout(dataDir: string): void {
  if (existsSync(join(dataDir, 'PG_VERSION'))) {
    throw new StartupError(
      `The data folder ${dataDir} holds a database's own files. Nothing was changed. ` +
        'Set DATA_DIR to the folder that holds "database", or to a new folder.',
    );
  }
  const folder = databaseFolderOf(dataDir);
  if (!existsSync(folder)) return;

  const versionFile = join(folder, 'PG_VERSION');
  const major = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : '';
  if (!/^\d+$/.test(major)) throw damaged(dataDir, 'database/PG_VERSION names no version');
  if (major === PGLITE_MAJOR) return;

  const command = commandName();
  throw new StartupError(
    `The data folder ${dataDir} was written by PostgreSQL ${major}, and this release embeds ` +
      `PostgreSQL ${PGLITE_MAJOR}. Nothing was changed. ` +
      (Number(major) > Number(PGLITE_MAJOR)
        ? 'Run the newer release that wrote it.'
        : `With the release that wrote it, run: ${command} backup FILE\n` +
          `Then with this release, and DATA_DIR set to a new folder, run: ${command} restore FILE`),
  );
}

function causeOf(error: unknown): string {
  if (error instanceof DrizzleQueryError) return causeOf(error.cause);
  const isPostgres = error instanceof Error && 'severity' in error;
  return isPostgres ? error.message : 'PostgreSQL does not start on it';
}

async function tryOpening(copy: string, prepare: (db: Db) => Promise<unknown>): Promise<void> {
  const client = await PGlite.create(copy);
  try {
    const db = drizzle(client);
    await prepare(db);
    for (const table of await listTables(db)) await client.exec(`select count(*) from ${table}`);
  } finally {
    await client.close();
  }
}

/** Even a failed opening writes to the folder, so a copy goes first, and has every table read. */
export async function rehearse(dataDir: string, prepare: (db: Db) => Promise<unknown>) {
  const folder = databaseFolderOf(dataDir);
  const copy = `${folder}.trial`;
  const removeCopy = () => rm(copy, { recursive: true, force: true });
  try {
    await removeCopy();
    await cp(folder, copy, { recursive: true, dereference: true }).catch((error: Error) => {
      throw new StartupError(
        `The data folder ${dataDir} must be checked on a copy, which could not be made. ` +
          `Nothing was changed. Free some space there, or correct its permissions. ${error.message}`,
      );
    });
    await tryOpening(copy, prepare).catch((error: unknown) => {
      throw error instanceof StartupError ? error : damaged(dataDir, causeOf(error));
    });
  } finally {
    await removeCopy();
  }
}
