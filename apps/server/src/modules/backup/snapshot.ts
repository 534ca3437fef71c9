import { sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Db } from '../../platform/database/connection';
import type { History } from '../../platform/database/migrations';
import { rowsOf } from '../../platform/database/rowsOf';
import { RELEASE } from '../../platform/release';
import { describeTables, listSequences, type Table } from './catalog';
import {
  type Entry,
  FORMAT,
  FORMAT_VERSION,
  MANIFEST_ENTRY,
  type Manifest,
  rowsFolder,
  type Totals,
} from './format';

const ROWS_PER_FETCH = 500;
const PIECE_CHARACTERS = 1_000_000;

async function describe(db: Db, migrations: History, tables: Table[]): Promise<Manifest> {
  const [server] = await rowsOf(db, sql`select current_setting('server_version') as version`, {
    version: z.string(),
  });

  // Sequences ignore the snapshot. Read after it was taken, they are past every id in it.
  const sequences = [];
  for (const name of await listSequences(db)) {
    const query = sql`select last_value::text as value, is_called from ${sql.raw(name)}`;
    const states = await rowsOf(db, query, { value: z.string(), is_called: z.boolean() });
    sequences.push(...states.map((state) => ({ name, ...state })));
  }

  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    release: RELEASE,
    created_at: new Date().toISOString(),
    postgres: server?.version ?? '',
    migrations,
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((c) => c.name) })),
    sequences,
  };
}

/** Each row as a JSON array of its values in PostgreSQL's text form, which loses nothing. */
async function* linesOf(db: Db, { name, columns }: Table): AsyncGenerator<string> {
  const values = columns.map((column) => `${column.name}::text`).join(', ');
  await db.execute(
    sql.raw(`declare backup no scroll cursor for
      select to_json(array[${values}]::text[])::text as line from only ${name}`),
  );
  const fetch = () =>
    rowsOf(db, sql.raw(`fetch ${ROWS_PER_FETCH} from backup`), { line: z.string() });
  for (let rows = await fetch(); rows.length > 0; rows = await fetch()) {
    for (const { line } of rows) yield `${line}\n`;
  }
  await db.execute(sql`close backup`);
}

/** A tar entry states its size first, so a table goes in pieces. */
async function* piecesOf(db: Db, table: Table, totals: Totals): AsyncGenerator<Entry> {
  let number = 0;
  let text = '';
  function cut(): Entry {
    number += 1;
    const content = Buffer.from(text);
    text = '';
    return { name: `${rowsFolder(table.name)}/${number}.jsonl`, content };
  }

  for await (const line of linesOf(db, table)) {
    totals.rows += 1;
    text += line;
    if (text.length >= PIECE_CHARACTERS) yield cut();
  }
  if (text) yield cut();
}

/** The manifest, and every row as of one moment. `db` is one connection, in no transaction. */
export async function* snapshotOf(db: Db, history: History, totals: Totals): AsyncGenerator<Entry> {
  const tables = await describeTables(db);
  await db.execute(sql`begin isolation level repeatable read read only`);
  // Before the snapshot begins: a table that a reindex truncated later would look empty to it.
  const names = tables.map(({ name }) => name).join(', ');
  await db.execute(sql.raw(`lock table ${names} in access share mode`));

  const manifest = await describe(db, history, tables);
  yield { name: MANIFEST_ENTRY, content: Buffer.from(JSON.stringify(manifest)) };
  for (const table of tables) yield* piecesOf(db, table, totals);
  await db.execute(sql`commit`);
}
