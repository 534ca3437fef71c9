import { DrizzleQueryError } from 'drizzle-orm';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings';

export type Log = Logger;

function framesOf(error: Error): string | undefined {
  const start = error.stack?.indexOf(error.message) ?? -1;
  return start < 0 ? undefined : error.stack?.slice(start + error.message.length);
}

function fieldOf(error: unknown, name: string): unknown {
  return error instanceof Error ? Reflect.get(error, name) : undefined;
}

/** Drizzle's messages quote the query's parameters, and PostgreSQL's may too: neither is kept. */
export function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError) {
    return {
      type: 'QueryError',
      query: error.query,
      code: fieldOf(error.cause, 'code'),
      constraint: fieldOf(error.cause, 'constraint'),
      stack: framesOf(error),
    };
  }
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    message: error.message,
    stack: framesOf(error),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** JSON lines. Give an error as `log.error({ error }, 'What failed')`. */
export function createLog(level: Settings['logLevel'], destination?: DestinationStream): Log {
  return pino(
    {
      level,
      errorKey: 'error',
      serializers: { error: describeError },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}
