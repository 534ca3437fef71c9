import PgBoss from 'pg-boss';
import type { Context } from '../context';

/** All jobs share one queue, so an idle server polls once however many kinds there are. */
export const QUEUE = 'jobs';

/** What a row of the queue holds. */
export interface Envelope {
  job: string;
  data?: unknown;
}

interface Result {
  rows: unknown[];
}

function query({ db }: Context, sql: string, params: unknown[] = []): Promise<Result> {
  return db()
    ._.session.prepareQuery<{ execute: Result; all: unknown; values: unknown }>(
      { sql, params },
      undefined,
      undefined,
      false,
    )
    .execute();
}

/** pg-boss sends its upkeep as `BEGIN; …; COMMIT;`, but PGlite takes one statement at a time. */
function runScript(context: Context, script: string): Promise<Result> {
  const statements = script.trim().split(';').slice(1, -2);
  return context.transaction(async () => {
    for (const statement of statements) await query(context, statement);
    return { rows: [] };
  });
}

/**
 * pg-boss over the caller's transaction, if there is one. It is never started: a migration installs
 * its tables, and worker.ts does the polling.
 */
export function bossOf(context: Context): PgBoss {
  return new PgBoss({
    archiveFailedAfterSeconds: 60,
    db: {
      executeSql: (sql, params) =>
        /^\s*BEGIN;/.test(sql) ? runScript(context, sql) : query(context, sql, params),
    },
  });
}
