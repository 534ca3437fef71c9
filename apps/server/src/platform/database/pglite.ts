import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { StartupError } from '../startupError';
import type { Connection, Db } from './connection';
import { lockFolder } from './folderLock';
import { type History, knownHistory, migrate, type Place, readHistory } from './migrations';
import { checkLayout, databaseFolderOf, placeOf, rehearse } from './pgliteChecks';
import { isSealed, seal } from './pgliteSeal';

/** What is done first with an opened database. It answers the migrations that it then has. */
type Prepare = (db: Db, place: Place) => Promise<History>;

const IN_MEMORY: Place = { name: 'The embedded database', another: 'make a new one' };

function connectionTo(client: PGlite): Connection {
  return {
    root: drizzle(client),
    listen: (channel, { onPayload }) => client.listen(channel, onPayload),
    close: () => client.close(),
  };
}

export async function connectPglite(client: PGlite): Promise<Connection> {
  const connection = connectionTo(client);
  await migrate(connection.root, IN_MEMORY);
  return connection;
}

/** A half-made folder would never open, so it takes its name only once it is whole. */
async function createFolder(dataDir: string, fill: Prepare): Promise<void> {
  const folder = databaseFolderOf(dataDir);
  const unfinished = `${folder}.new`;
  const discard = () => rm(unfinished, { recursive: true, force: true });
  try {
    await discard();
    const client = await PGlite.create(unfinished);
    const history = await fill(drizzle(client), placeOf(dataDir)).finally(() => client.close());
    await rename(unfinished, folder);
    await seal(folder, history);
  } finally {
    await discard();
  }
}

async function openFolder(dataDir: string, prepare: Prepare): Promise<Connection> {
  checkLayout(dataDir);
  const lock = lockFolder(dataDir);
  try {
    const folder = databaseFolderOf(dataDir);
    const place = placeOf(dataDir);
    if (!existsSync(folder)) await createFolder(dataDir, prepare);
    else if (!(await isSealed(folder, knownHistory()))) {
      await rehearse(dataDir, (db) => prepare(db, place));
    }

    const connection = connectionTo(await PGlite.create(folder));
    const history = await prepare(connection.root, place);
    const close = () => connection.close().then(() => seal(folder, history));
    return { ...connection, close: () => close().finally(lock.release) };
  } catch (error) {
    lock.withdraw();
    throw error;
  }
}

/** Makes the database if there is none, and brings it up to date. */
export function openPgliteFolder(dataDir: string): Promise<Connection> {
  return openFolder(dataDir, migrate);
}

/** Opens a database that is there, and leaves its schema as it is. */
export async function openPgliteAsItIs(dataDir: string): Promise<Connection> {
  checkLayout(dataDir);
  if (existsSync(databaseFolderOf(dataDir))) return openFolder(dataDir, readHistory);
  throw new StartupError(
    `There is no site in ${dataDir}. Set DATA_DIR or DATABASE_URL as they are for the server.`,
  );
}

/** Gives a data folder its database, with what `fill` puts there. If that fails, it gets none. */
export async function fillPgliteFolder(dataDir: string, fill: Prepare): Promise<void> {
  function refuseOccupied() {
    if (!existsSync(databaseFolderOf(dataDir))) return;
    throw new StartupError(
      `The data folder ${dataDir} has a database already. Nothing was changed. ` +
        'Set DATA_DIR to a new folder, or move this one away.',
    );
  }

  refuseOccupied();
  checkLayout(dataDir);
  const lock = lockFolder(dataDir);
  try {
    // A server may have made one before the lock was ours.
    refuseOccupied();
    await createFolder(dataDir, fill);
  } catch (error) {
    lock.withdraw();
    throw error;
  }
  lock.release();
}
