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
export async function selectJson<Value>({ db, answers }: Context, select: SQL): Promise<Value> {
  const query = dialect.sqlToQuery(sql`select (${select}) as value`);
  const key = answers && JSON.stringify([query.sql, query.params]);
  const answer =
    answers?.get(key ?? '') ??
    db()
      ._.session.prepareQuery<{ execute: unknown; all: unknown; values: unknown }>(
        query,
        undefined,
        nameOf(query.sql),
        false,
      )
      .execute();
  if (key) answers.set(key, answer);
  const { rows }: { rows: [{ value: Value }] } = Object(await answer);
  return rows[0].value;
}
