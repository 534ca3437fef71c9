import { sql } from 'drizzle-orm';
import { describeTables } from '../../modules/backup/catalog';
import type { Context } from '../../platform/context';

/** Puts `text` before every stored text that has a space, and so is no code, key or address. */
export async function taintRows({ db }: Context, text: string): Promise<void> {
  // Past the triggers that keep the ledger and the audit log as they were written.
  await db().execute(sql`set session_replication_role = replica`);
  const inJson = `: "${JSON.stringify(text).slice(1, -1).replaceAll('\\', '\\\\')} \\1"`;

  for (const table of await describeTables(db())) {
    if (!table.name.startsWith('public.')) continue;
    for (const { name, type } of table.columns) {
      const column = sql.raw(name);
      const update = sql.raw(`update ${table.name} set ${name} =`);
      if (type === 'text') {
        await db().execute(sql`${update} ${`${text} `} || ${column} where ${column} like '% %'`);
      } else if (type === 'jsonb') {
        await db().execute(
          sql`${update} regexp_replace(${column}::text, ': "([^"\\\\]* [^"\\\\]*)"', ${inJson}, 'g')::jsonb`,
        );
      }
    }
  }
  await db().execute(sql`reset session_replication_role`);
}
