import { SECOND_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Context } from '../context';
import type { Log } from '../log';
import { within } from '../within';
import { CACHE_CONTROL } from './cacheControl';
import type { AppEnv } from './visit';

const UNCACHED = { 'Cache-Control': CACHE_CONTROL.never };
const PATIENCE_MS = 3 * SECOND_MS;

/** Storage is not asked: without it, all but the photos still works. */
export function probeRoutes({ db }: Context, stopping?: AbortSignal) {
  async function databaseState(log: Log) {
    try {
      await within(PATIENCE_MS, db().execute(sql`select 1`));
      return 'ok';
    } catch (error) {
      log.error({ error }, 'The database does not answer');
      return 'unavailable';
    }
  }

  return new Hono<AppEnv>()
    .get('/healthz', async (c) => {
      const status = await databaseState(c.var.visit.log);
      return c.json({ status }, status === 'ok' ? 200 : 503, UNCACHED);
    })
    .get('/readyz', async (c) => {
      const status = stopping?.aborted ? 'stopping' : await databaseState(c.var.visit.log);
      return c.json({ status }, status === 'ok' ? 200 : 503, UNCACHED);
    });
}
