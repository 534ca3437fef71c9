import { DrizzleQueryError } from 'drizzle-orm';

/** No connection could be had for a transaction. */
export class NoConnectionError extends Error {
  override name = 'NoConnectionError';
}

/** PostgreSQL's codes for a lost connection, a shutdown, a start-up and too many connections. */
const SERVER_CODE = /^(08(?!P01)...|57P0[123]|53300)$/;
const NETWORK_CODE = /^(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;

/** node-postgres gives its own errors no code. */
const DRIVER_MESSAGE = /^(Connection terminated|timeout exceeded when trying)|is not queryable$/;

/** Whether the database was out of reach or too busy, so that nothing is wrong with the query. */
export function isDatabaseOutage(error: unknown): boolean {
  if (error instanceof NoConnectionError) return true;
  if (!(error instanceof DrizzleQueryError && error.cause instanceof Error)) return false;

  const { cause } = error;
  if (!('code' in cause)) return DRIVER_MESSAGE.test(cause.message);
  return [SERVER_CODE, NETWORK_CODE].some((pattern) => pattern.test(String(cause.code)));
}
