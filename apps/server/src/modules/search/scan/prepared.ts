import { type SQL, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Context } from '../../../platform/context';

/** Every connection keeps a plan for each name, so later shapes are planned each time. */
const MAX_STATEMENTS = 200;

const dialect = new PgDialect();
const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_STATEMENTS) names.set(text, `search_${names.size}`);
  return names.get(text);
}

/** The one JSON value of a query, as a prepared statement: planning a scan costs more than running it. */
export async function selectJson<Value>({ db }: Context, select: SQL): Promise<Value> {
  const query = dialect.sqlToQuery(sql`select (${select}) as value`);
  const { rows } = await db()
    ._.session.prepareQuery<{
      execute: { rows: [{ value: Value }] };
      all: unknown;
      values: unknown;
    }>(query, undefined, nameOf(query.sql), false)
    .execute();
  return rows[0].value;
}
