import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** PostgreSQL or PGlite, or a transaction on either. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  root: Db;
  close(): Promise<void>;
}
