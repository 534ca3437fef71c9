import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import {
  applyMigrations,
  holdsData,
  knownHistory,
  listTables,
  MIGRATION_LOCK,
  type Place,
} from '../../platform/database/migrations';
import { StartupError } from '../../platform/startupError';
import { readManifest, readParts } from './backupFile';
import { prepareSession } from './catalog';
import { isStorageKey, type Manifest, type Part, type Totals } from './format';
import { inBatches } from './inBatches';
import { startLoading } from './loader';
import { fillDatabase, type Site } from './site';

interface Backup {
  manifest: Manifest;
  /** Reads the file anew each time. */
  parts(): AsyncIterable<Part>;
}

const filesIn = (parts: Part[]) => parts.filter((part) => part.kind === 'file');

async function refuseTables(db: Db, place: Place): Promise<void> {
  if (!(await listTables(db)).some(holdsData)) return;
  throw new StartupError(
    `${place.name} is not empty. Nothing was changed. A restore never overwrites, so ` +
      `${place.another}, and restore before any server starts on it.`,
  );
}

/** The storage may hold the backup's own photos, as when only the database moves, but no others. */
async function countStoredFiles({ storage, signal }: Site, backup: Backup): Promise<number> {
  let stored = 0;
  for await (const key of storage.keys()) if (isStorageKey(key)) stored += 1;
  if (stored === 0) return 0;

  let same = 0;
  for await (const parts of inBatches(backup.parts())) {
    signal.throwIfAborted();
    const matches = await Promise.all(
      filesIn(parts).map(async ({ key, content }) => {
        const existing = await storage.get(key);
        return existing && content.equals(existing);
      }),
    );
    same += matches.filter(Boolean).length;
  }
  if (same === stored) return stored;
  throw new StartupError(
    `The photo storage holds files that are not in this backup (${stored - same} of ${stored}). ` +
      'Nothing was changed. Set DATA_DIR to a new folder, or S3_URL to an empty bucket.',
  );
}

/** Every write has ended before a failure is thrown, so that none outlives the cleaning up. */
async function storeFiles({ storage }: Site, parts: Part[]): Promise<void> {
  const writes = filesIn(parts).map(({ key, content }) => storage.put(key, content));
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

async function removeStoredFiles({ storage, warn }: Site, backup: Backup, count: number) {
  let left = count;
  try {
    for await (const part of backup.parts()) {
      if (left === 0) return;
      if (part.kind !== 'file') continue;
      await storage.remove(part.key);
      left -= 1;
    }
  } catch {
    warn("Some of the backup's photos remain in the storage. The next try can use them.");
  }
}

/** Builds the schema that the backup had, fills it, and migrates from there. Answers the rows. */
async function load(db: Db, site: Site, backup: Backup, files: number): Promise<number> {
  const { manifest } = backup;
  const stored = await countStoredFiles(site, backup);
  await applyMigrations(db, 0, manifest.migrations.length);
  const loader = await startLoading(db, manifest, site.warn);

  let rows = 0;
  let begun = 0;
  try {
    for await (const parts of inBatches(backup.parts())) {
      site.signal.throwIfAborted();
      for (const part of parts) {
        if (part.kind === 'rows') rows += await loader.insert(part.table, part.content);
      }
      begun += filesIn(parts).length;
      if (stored < files) await storeFiles(site, parts);
    }
    await loader.finish();
    await applyMigrations(db, manifest.migrations.length);
    site.signal.throwIfAborted();
    return rows;
  } catch (error) {
    if (stored === 0) await removeStoredFiles(site, backup, begun);
    throw error;
  }
}

/** Fills an empty site from a backup. The database gets all of it or nothing. */
export async function restore(site: Site, path: string): Promise<Totals & { manifest: Manifest }> {
  const manifest = await readManifest(path);
  const backup = { manifest, parts: () => readParts(path, manifest) };

  // The whole file is proved sound before anything is touched.
  const totals = { rows: 0, files: 0 };
  for await (const { kind } of backup.parts()) {
    site.signal.throwIfAborted();
    if (kind === 'file') totals.files += 1;
  }

  await fillDatabase(site, async (db, place) => {
    await prepareSession(db);
    totals.rows = await db.transaction(async (tx) => {
      // A server that starts meanwhile waits here, and then finds the whole site.
      await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await refuseTables(tx, place);
      return load(tx, site, backup, totals.files);
    });
    return knownHistory();
  });
  return { ...totals, manifest };
}
