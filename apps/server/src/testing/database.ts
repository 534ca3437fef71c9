import { createHash, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import pg from 'pg';
import manifest from '../../package.json' with { type: 'json' };
import { MIGRATIONS_DIR } from '../paths';
import { type Database, databaseOver } from '../platform/database/database';
import { connectPglite } from '../platform/database/pglite';
import { connectPostgres } from '../platform/database/postgres';
import { createLog } from '../platform/log';
import { diskStorage } from '../platform/storage';

const SERVER_URL = process.env.TEST_DATABASE_URL;

/** PGlite runs one transaction at a time, so only PostgreSQL makes a race real. */
export const IS_POSTGRES = Boolean(SERVER_URL);

/** How many run at once in a race. Where they only queue, a few prove as much. */
export const CROWD = IS_POSTGRES ? 50 : 10;

const cache = diskStorage(fileURLToPath(new URL('../../.cache', import.meta.url)));

/** A new PGlite takes seconds, so a migrated one is kept until PGlite or the migrations change. */
async function migratedDump(): Promise<Blob> {
  const migrations = readMigrationFiles({ migrationsFolder: MIGRATIONS_DIR });
  const version = JSON.stringify([manifest.dependencies['@electric-sql/pglite'], migrations]);
  const key = `pglite-${createHash('sha256').update(version).digest('hex').slice(0, 16)}.tar`;
  const cached = await cache.get(key);
  if (cached) return new Blob([cached]);

  const client = await PGlite.create();
  await connectPglite(client);
  const dump = await client.dumpDataDir('none');
  await client.close();
  await cache.put(key, new Uint8Array(await dump.arrayBuffer()));
  return dump;
}

/** Gives a `DATA_DIR` its database folder quickly, for tests that start real processes. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  const client = await PGlite.create(`${dataDir}/database`, { loadDataDir: await migratedDump() });
  await client.close();
}

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the server at `TEST_DATABASE_URL`; undefined when that is not set. */
export async function createPostgresDatabase(name = `test_${randomUUID().replaceAll('-', '')}`) {
  if (!SERVER_URL) return undefined;
  const drop = () => administer(`drop database if exists ${name} with (force)`);
  await drop();
  await administer(`create database ${name}`);

  const url = new URL(SERVER_URL);
  url.pathname = name;
  return { url: url.href, drop };
}

let shared: Promise<Database> | undefined;

async function openShared(): Promise<Database> {
  const postgres = await createPostgresDatabase(`test_worker_${process.env.VITEST_POOL_ID ?? 0}`);
  const connection = postgres
    ? await connectPostgres(postgres.url, createLog('silent'))
    : await connectPglite(await PGlite.create({ loadDataDir: await migratedDump() }));
  return databaseOver({ ...connection, close: async () => {} });
}

/** The worker's database, which its files use one after another: migrating takes too long for each. */
export function openTestDatabase(): Promise<Database> {
  shared ??= openShared();
  return shared;
}

/** Deleting is much quicker than truncating, which makes new files for every table and index. */
export async function emptyTables({ db }: Pick<Database, 'db'>): Promise<void> {
  await db().execute(sql`
    do $$ declare name text; begin
      set local session_replication_role = replica; -- Foreign keys are not checked.
      for name in select tablename from pg_tables where schemaname = 'public' loop
        execute format('delete from %I', name);
      end loop;
      perform setval(quote_ident(sequencename), start_value, false)
        from pg_sequences where schemaname = 'public';
      delete from pgboss.job;
      delete from pgboss.archive;
    end $$`);
}
