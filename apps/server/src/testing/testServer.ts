import { afterAll, beforeEach } from 'vitest';
import { openTestDatabase } from './database';
import { openServer } from './openServer';

/**
 * A whole server for one test file: `const server = await startTestServer()` at its top.
 * Each test starts with empty tables and the clock standing at the same moment.
 */
export async function startTestServer() {
  const server = await openServer(await openTestDatabase());
  beforeEach(() => server.reset());
  afterAll(() => server.close());
  return server;
}
