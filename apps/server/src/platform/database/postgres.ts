import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { MIGRATIONS_DIR } from '../../paths';
import type { Log } from '../log';
import { StartupError } from '../startupError';
import type { Connection } from './connection';

const MIGRATION_LOCK = 20_250_213;
const CONNECT_TIMEOUT_MS = 10_000;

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

export async function connectPostgres(url: string, log: Log): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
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
  return { root: drizzle(pool), close: () => pool.end() };
}
