import { type Query, type SQL, sql } from 'drizzle-orm';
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

/** As a prepared statement: planning a scan costs more than running it. */
function execute({ db }: Context, query: Query): Promise<unknown> {
  return db()._.session.prepareQuery(query, undefined, nameOf(query.sql), false).execute();
}

/** The one JSON value of a query. The calls of one page ask each query once. */
export async function selectJson<Value>(context: Context, select: SQL): Promise<Value> {
  const query = dialect.sqlToQuery(sql`select (${select}) as value`);
  const key = JSON.stringify([query.sql, query.params]);
  const answer = context.answers?.get(key) ?? execute(context, query);
  context.answers?.set(key, answer);

  const { rows }: { rows: [{ value: Value }] } = Object(await answer);
  return rows[0].value;
}
