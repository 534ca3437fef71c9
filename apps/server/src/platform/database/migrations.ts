import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import * as z from 'zod/mini';
import { MIGRATIONS_DIR } from '../../paths';
import { commandName } from '../commandName';
import { RELEASE } from '../release';
import { StartupError } from '../startupError';
import type { Db } from './connection';
import { rowsOf } from './rowsOf';

/** Whoever changes the schema holds it alone. A backup shares it. */
export const MIGRATION_LOCK = 20_250_213;

const HISTORY_TABLE = 'drizzle.__drizzle_migrations';

/** A database's migrations, oldest first, each as the time at which it was written. */
export type History = number[];

/** How messages speak of a database, and of the way to choose another. */
export interface Place {
  name: string;
  another: string;
}

const readMigrations = () => readMigrationFiles({ migrationsFolder: MIGRATIONS_DIR });

export const knownHistory = (): History => readMigrations().map((each) => each.folderMillis);

/** Whether this release has every one of these migrations, and so can carry on from them. */
export function isKnown(history: History): boolean {
  const known = knownHistory();
  return history.every((id, index) => id === known[index]);
}

/** The tables in the marketplace's schemas, by quoted name. An extension's own are left out. */
export async function listTables(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql`select format('%I.%I', nspname, relname) as name
      from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where relkind = 'r' and nspname in ('public', 'pgboss', 'drizzle') and not exists (
        select from pg_depend
        where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
      order by nspname, relname`,
    { name: z.string() },
  );
  return rows.map(({ name }) => name);
}

export const holdsData = (table: string) => table !== HISTORY_TABLE;

/** Only reads. Refuses a database that is another program's, or a newer release's. */
export async function readHistory(db: Db, place: Place): Promise<History> {
  const tables = await listTables(db);
  const query = sql`select created_at from ${sql.raw(HISTORY_TABLE)} order by id`;
  const rows = tables.includes(HISTORY_TABLE)
    ? await rowsOf(db, query, { created_at: z.coerce.number() })
    : [];
  const history = rows.map((row) => row.created_at);

  if (history.length === 0 ? tables.some(holdsData) : !isKnown(history.slice(0, 1))) {
    throw new StartupError(
      `${place.name} holds another program's tables. Nothing was changed. ` +
        `Leave it to that program, and ${place.another}.`,
    );
  }
  if (!isKnown(history)) {
    throw new StartupError(
      `${place.name} was migrated by a release newer than this one (${RELEASE}). ` +
        'Nothing was changed. Run that release or a later one. To go back instead, ' +
        `${place.another}, and restore a backup from before the upgrade: ` +
        `${commandName()} restore FILE`,
    );
  }
  return history;
}

/**
 * Applies the migrations from position `from`, up to but without `to`, in the caller's transaction.
 * Drizzle's migrator keeps the same record, but can neither stop part of the way nor join one.
 */
export async function applyMigrations(db: Db, from: number, to?: number): Promise<void> {
  const record = sql.raw(HISTORY_TABLE);
  await db.execute(sql`create schema if not exists drizzle`);
  await db.execute(
    sql`create table if not exists ${record} (id serial primary key, hash text not null, created_at bigint)`,
  );
  for (const { sql: statements, hash, folderMillis } of readMigrations().slice(from, to)) {
    for (const statement of statements) await db.execute(sql.raw(statement));
    await db.execute(
      sql`insert into ${record} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

/** All that is new, or none of it. Servers that start together take turns. */
export async function migrate(db: Db, place: Place): Promise<History> {
  const known = knownHistory();
  // Without work to do, a start does not wait for a backup to give up the lock.
  if ((await readHistory(db, place)).length === known.length) return known;

  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await applyMigrations(tx, (await readHistory(tx, place)).length);
  });
  return known;
}
