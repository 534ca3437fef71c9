import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS_DIR } from '../../paths';
import type { Connection } from './connection';
import { lockFolder } from './folderLock';

export async function connectPglite(client: PGlite): Promise<Connection> {
  const root = drizzle(client);
  await migrate(root, { migrationsFolder: MIGRATIONS_DIR });
  return {
    root,
    listen: (channel, { onPayload }) => client.listen(channel, onPayload),
    close: () => client.close(),
  };
}

/** A half-made folder would never open, so it takes its name only once it is whole. */
async function createFolder(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  const client = await PGlite.create(unfinished);
  await client.close();
  await rename(unfinished, folder);
}

export async function openPgliteFolder(dataDir: string): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await createFolder(folder);
    const connection = await connectPglite(await PGlite.create(folder));
    return { ...connection, close: () => connection.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
