import { sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Db } from '../../platform/database/connection';
import { holdsData, listTables } from '../../platform/database/migrations';
import { rowsOf } from '../../platform/database/rowsOf';

/** Names and types are as PostgreSQL quotes them, ready for a statement. */
export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

/** Values travel as text, which must not depend on a server's own settings. Nor may its limits. */
const SESSION_SETTINGS = {
  datestyle: 'ISO, YMD',
  intervalstyle: 'iso_8601',
  timezone: 'UTC',
  extra_float_digits: '3',
  bytea_output: 'hex',
  statement_timeout: '0',
  lock_timeout: '0',
  idle_in_transaction_session_timeout: '0',
  idle_session_timeout: '0',
};

export async function prepareSession(db: Db): Promise<void> {
  for (const [name, value] of Object.entries(SESSION_SETTINGS)) {
    await db.execute(sql`select set_config(${name}, ${value}, false)`);
  }
}

/** Every table that holds a site's data, without the columns that PostgreSQL computes. */
export async function describeTables(db: Db): Promise<Table[]> {
  const tables = [];
  for (const name of (await listTables(db)).filter(holdsData)) {
    const columns = await rowsOf(
      db,
      sql`select quote_ident(attname) as name, format_type(atttypid, atttypmod) as type
        from pg_attribute
        where attrelid = ${name}::text::regclass
          and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum`,
      { name: z.string(), type: z.string() },
    );
    tables.push({ name, columns });
  }
  return tables;
}

export async function listSequences(db: Db): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql`select format('%I.%I', schemaname, sequencename) as name from pg_sequences
      where schemaname in ('public', 'pgboss') order by schemaname, sequencename`,
    { name: z.string() },
  );
  return rows.map(({ name }) => name);
}

export function listForeignKeys(db: Db, { name }: Table) {
  return rowsOf(
    db,
    sql`select quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
      from pg_constraint where contype = 'f' and conrelid = ${name}::text::regclass`,
    { name: z.string(), definition: z.string() },
  );
}
