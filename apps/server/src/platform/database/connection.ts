import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** PostgreSQL or PGlite, or a transaction on either. */
export type Db = PgDatabase<PgQueryResultHKT>;

interface Listener {
  onPayload(payload: string): void;
  /** Listening has started again after a break, during which notifications were lost. */
  onResume(): void;
}

/** Answers, once it is listening to the channel, the way to stop. */
export type Listen = (channel: string, listener: Listener) => Promise<() => Promise<void>>;

export interface Connection {
  root: Db;
  listen: Listen;
  /** PGlite has none. */
  pool?: { totalCount: number; idleCount: number; waitingCount: number };
  close(): Promise<void>;
}
