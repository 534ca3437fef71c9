import type { Db } from '../../platform/database/connection';
import type { History, Place } from '../../platform/database/migrations';
import type { Settings } from '../../platform/settings';
import type { Storage } from '../../platform/storage';

/** The site that is backed up or restored, and the way to whoever asked for that. */
export interface Site {
  settings: Pick<Settings, 'databaseUrl' | 'dataDir'>;
  storage: Storage;
  signal: AbortSignal;
  warn(message: string): void;
}

type Work<Result> = (db: Db, place: Place) => Promise<Result>;

/** Lends one connection to the site's database, which is neither made nor migrated for it. */
export async function readDatabase({ settings }: Site, work: Work<void>): Promise<void> {
  if (settings.databaseUrl) {
    const { withPostgresSession } = await import('../../platform/database/postgres');
    return withPostgresSession(settings.databaseUrl, work);
  }
  const { openPgliteAsItIs } = await import('../../platform/database/pglite');
  const { placeOf } = await import('../../platform/database/pgliteChecks');
  const { root, close } = await openPgliteAsItIs(settings.dataDir);
  await work(root, placeOf(settings.dataDir)).finally(close);
}

/** Lends one connection to a database that is to be filled. */
export async function fillDatabase({ settings }: Site, fill: Work<History>): Promise<void> {
  if (settings.databaseUrl) {
    const { withPostgresSession } = await import('../../platform/database/postgres');
    await withPostgresSession(settings.databaseUrl, fill);
    return;
  }
  const { fillPgliteFolder } = await import('../../platform/database/pglite');
  await fillPgliteFolder(settings.dataDir, fill);
}
