import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Db } from '../../platform/database/connection';
import { MIGRATION_LOCK, readHistory } from '../../platform/database/migrations';
import { rowsOf } from '../../platform/database/rowsOf';
import { KEEP_FILES_LOCK } from '../../platform/removeFiles';
import { StartupError } from '../../platform/startupError';
import { photoKey } from '../photo';
import { readLabel, writeBackup } from './backupFile';
import { prepareSession } from './catalog';
import { type Entry, fileEntryName, isStorageKey, MAX_ENTRY_BYTES, type Totals } from './format';
import { inBatches } from './inBatches';
import { readDatabase, type Site } from './site';
import { snapshotOf } from './snapshot';

const PHOTOS_CHECKED = 20;

/** Only an earlier backup is replaced, so that a slip of the hand destroys nothing else. */
async function checkDestination(path: string): Promise<string> {
  if (!existsSync(dirname(path))) {
    throw new StartupError(`There is no folder ${dirname(path)}. Make it, or choose another.`);
  }
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return path;
  if (existing.isFile() && (existing.size === 0 || (await readLabel(path)))) {
    return realpathSync(path);
  }
  throw new StartupError(
    `${path} exists and is not a backup, so it is not replaced. Name a new file, such as site.tar.gz.`,
  );
}

/** With the wrong storage, a backup would look fine and lack photos. The newest show that first. */
async function checkStorage(db: Db, { storage, warn }: Site): Promise<void> {
  const query = sql`select id, width from photos order by created_at desc limit ${PHOTOS_CHECKED}`;
  const newest = await rowsOf(db, query, { id: z.string(), width: z.number() });
  let missing = 0;
  for (const { id, width } of newest) if (!(await storage.get(photoKey(id, width)))) missing += 1;
  if (missing === 0) return;

  const finding = `The photo storage lacks ${missing} of the database's ${newest.length} newest photos.`;
  const advice = 'Set DATA_DIR, or S3_URL and its keys, as they are for the server.';
  if (missing < newest.length) return warn(`${finding} ${advice}`);
  throw new StartupError(`${finding} No backup was written. ${advice}`);
}

async function* filesOf({ storage, warn }: Site, totals: Totals): AsyncGenerator<Entry> {
  for await (const keys of inBatches(storage.keys())) {
    const files = await Promise.all(
      keys.map(async (key) => ({ key, content: isStorageKey(key) && (await storage.get(key)) })),
    );
    for (const { key, content } of files) {
      if (!content || content.length > MAX_ENTRY_BYTES) {
        warn(`Left out ${JSON.stringify(key)}, which is not one of the site's photos.`);
        continue;
      }
      totals.files += 1;
      yield { name: fileEntryName(key), content: Buffer.from(content) };
    }
  }
}

/** Writes the database as of one moment, and every photo that it then named, to one file. */
export async function backUp(site: Site, path: string): Promise<Totals> {
  const destination = await checkDestination(path);
  const totals = { rows: 0, files: 0 };

  await readDatabase(site, async (db, place) => {
    await prepareSession(db);
    await db.execute(sql`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    await db.execute(sql`select pg_advisory_lock(${KEEP_FILES_LOCK})`);
    const history = await readHistory(db, place);
    if (history.length === 0) {
      throw new StartupError(
        `${place.name} holds no site. Set DATA_DIR or DATABASE_URL as they are for the server.`,
      );
    }

    await checkStorage(db, site);

    async function* entries() {
      // A photo is stored before its row, so the files come second.
      for (const source of [snapshotOf(db, history, totals), filesOf(site, totals)]) {
        for await (const entry of source) {
          site.signal.throwIfAborted();
          yield entry;
        }
      }
      // Had the connection been lost, its lock would have stopped keeping the photos.
      await db.execute(sql`select 1`);
    }
    await writeBackup(destination, entries());
  });
  return totals;
}
