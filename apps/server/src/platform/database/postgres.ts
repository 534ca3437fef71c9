import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { MIGRATIONS_DIR } from '../../paths';
import { postgresListener } from '../live/postgresListener';
import type { Log } from '../log';
import { StartupError } from '../startupError';
import type { Connection, Db } from './connection';
import { NoConnectionError } from './outage';

const MIGRATION_LOCK = 20_250_213;
const CONNECT_TIMEOUT_MS = 10_000;

/** Silence after which the system checks that the database's machine is still there. */
const KEEP_ALIVE_MS = 10_000;

/** A connection keeps its prepared plans, so it is worth keeping through a quiet spell. */
const IDLE_TIMEOUT_MS = 300_000;

/** Compiling a query, or starting workers for it, takes longer than any request's query does. */
const SESSION_SETTINGS = 'set jit = off; set max_parallel_workers_per_gather = 0';

/** Servers that start together take turns. */
async function migrateUnderLock(pool: pg.Pool): Promise<void> {
  const client = await pool.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot connect to DATABASE_URL: ${error.message || error.code}`);
  });
  try {
    await client.query('select pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await migrate(drizzle(client), { migrationsFolder: MIGRATIONS_DIR });
  } finally {
    // Ending the connection frees the lock, whatever happened.
    client.release(true);
  }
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

  try {
    await migrateUnderLock(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  const root = Object.assign(drizzle(pool), { transaction: transactionsOn(pool) });
  return { root, pool, listen: postgresListener(url, log), close: () => pool.end() };
}
