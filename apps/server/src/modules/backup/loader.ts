import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/connection';
import { describeTables, listForeignKeys, listSequences, type Table } from './catalog';
import type { Manifest } from './format';

/** Only what the target's own catalog names goes into a statement, never the backup's text. */
function insertInto({ name, columns }: Table, stored: string[]): string {
  const shared = columns.filter((column) => stored.includes(column.name));
  const values = shared.map(
    (column) => `(line ->> ${stored.indexOf(column.name)})::${column.type}`,
  );
  return `insert into ${name} (${shared.map((column) => column.name).join(', ')})
    overriding system value select ${values.join(', ')}`;
}

/** What someone added to the source by hand, and so no migration makes. */
function strangers(manifest: Manifest, tables: Map<string, Table>): string[] {
  return manifest.tables.flatMap(({ name, columns }) => {
    const known = tables.get(name)?.columns.map((column) => column.name);
    if (!known) return `the table ${name}`;
    return columns
      .filter((each) => !known.includes(each))
      .map((each) => `the column ${name}.${each}`);
  });
}

/**
 * Readies a new schema for rows in any order, in the caller's transaction. The ledger's triggers
 * would apply each entry a second time, so they rest until `finish`. It needs no superuser.
 */
export async function startLoading(db: Db, manifest: Manifest, warn: (message: string) => void) {
  const run = (statement: string) => db.execute(sql.raw(statement));
  const tables = new Map((await describeTables(db)).map((table) => [table.name, table]));
  for (const each of strangers(manifest, tables)) {
    warn(`Left out ${each}, which is no part of Chợ Phiên.`);
  }

  const closing: string[] = [];
  for (const table of tables.values()) {
    const alter = `alter table ${table.name}`;
    await run(`${alter} disable trigger user`);
    closing.push(`${alter} enable trigger user`, `analyze ${table.name}`);
    for (const { name, definition } of await listForeignKeys(db, table)) {
      await run(`${alter} drop constraint ${name}`);
      closing.push(`${alter} add constraint ${name} ${definition}`);
    }
  }
  // The backup has its own copy of the rows that migrations add.
  for (const name of tables.keys()) await run(`delete from ${name}`);

  return {
    /** Answers how many rows went in. */
    async insert(stored: Manifest['tables'][number], content: Buffer): Promise<number> {
      const table = tables.get(stored.name);
      if (!table) return 0;
      const lines = content.toString().trimEnd().split('\n');
      await db.execute(sql`${sql.raw(insertInto(table, stored.columns))}
        from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) as line`);
      return lines.length;
    },

    /** Putting the foreign keys back checks every row against them. */
    async finish(): Promise<void> {
      for (const statement of closing) await run(statement);
      const known = await listSequences(db);
      for (const { name, value, is_called } of manifest.sequences) {
        if (!known.includes(name)) continue;
        await db.execute(
          sql`select setval(${name}::text::regclass, ${value}::text::bigint, ${is_called})`,
        );
      }
    },
  };
}
