import { AsyncLocalStorage } from 'node:async_hooks';
import type { Log } from '../log';
import type { Settings } from '../settings';
import type { Connection, Db, Listen } from './connection';

export interface Database extends Pick<Connection, 'pool'> {
  /** The transaction that the caller is in, or else the database. Call it for each query. */
  db(): Db;
  /** Commits unless `work` throws. Inside another transaction, it joins that one. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
  listen: Listen;
  close(): Promise<void>;
}

/** PGlite has one connection, so a query that missed its open transaction would wait for ever. */
export function databaseOver({ root, listen, pool, close }: Connection): Database {
  const current = new AsyncLocalStorage<Db>();
  return {
    db: () => current.getStore() ?? root,
    transaction: (work) =>
      current.getStore() ? work() : root.transaction((tx) => current.run(tx, work)),
    listen,
    pool,
    close,
  };
}

export async function openDatabase(
  { databaseUrl, poolSize, dataDir }: Settings,
  log: Log,
): Promise<Database> {
  if (databaseUrl) {
    const { connectPostgres } = await import('./postgres');
    return databaseOver(await connectPostgres(databaseUrl, log, poolSize));
  }
  const { openPgliteFolder } = await import('./pglite');
  return databaseOver(await openPgliteFolder(dataDir));
}
