import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { postgresListener } from '../live/postgresListener';
import type { Log } from '../log';
import { StartupError } from '../startupError';
import type { Connection, Db } from './connection';
import { migrate, type Place } from './migrations';
import { NoConnectionError } from './outage';

const CONNECT_TIMEOUT_MS = 10_000;

/** Silence after which the system checks that the database's machine is still there. */
const KEEP_ALIVE_MS = 10_000;

/** A connection keeps its prepared plans, so it is worth keeping through a quiet spell. */
const IDLE_TIMEOUT_MS = 300_000;

/** Compiling a query, or starting workers for it, takes longer than any request's query does. */
const SESSION_SETTINGS = 'set jit = off; set max_parallel_workers_per_gather = 0';

/** Lends one connection for long work. It ends afterwards, and its locks and settings with it. */
export async function withPostgresSession<Result>(
  url: string,
  work: (db: Db, place: Place) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({
    connectionString: url,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // The next query reports a lost connection.
  client.on('error', () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot connect to DATABASE_URL: ${error.message || error.code}`);
  });
  const place = {
    name: 'The database at DATABASE_URL',
    another: 'set DATABASE_URL to a new, empty database',
  };
  return work(drizzle(client), place).finally(() => client.end());
}

/** Drizzle's own transaction never gives back a connection on which `begin` fails. */
function transactionsOn(pool: pg.Pool): Db['transaction'] {
  return async (work, config) => {
    const client = await pool.connect().catch((cause: unknown) => {
      throw new NoConnectionError('No database connection could be had', { cause });
    });
    const db: Db = drizzle(client);
    return db.transaction(work, config).finally(() => client.release());
  };
}

export async function connectPostgres(url: string, log: Log, size?: number): Promise<Connection> {
  await withPostgresSession(url, migrate);
  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: IDLE_TIMEOUT_MS,
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  // Without listeners, a restart of PostgreSQL would end this process. The pool listens only to
  // idle connections, and repeats what they report.
  pool.on('connect', (client) => {
    client.on('error', (error) => log.warn({ error }, 'Lost a database connection'));
  });
  pool.on('error', () => {});

  const root = Object.assign(drizzle(pool), { transaction: transactionsOn(pool) });
  return { root, pool, listen: postgresListener(url, log), close: () => pool.end() };
}
