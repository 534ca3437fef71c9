import { type Database, openDatabase } from './database/database';
import { createHub, type LiveHub } from './live/hub';
import { createLog, type Log } from './log';
import { openStorage } from './openStorage';
import type { Settings } from './settings';
import type { Storage } from './storage';

/** All that a module may reach outside itself. */
export interface Context extends Pick<Database, 'db' | 'transaction'> {
  settings: Settings;
  storage: Storage;
  log: Log;
  live: Pick<LiveHub, 'subscribe'>;
  /** The time in milliseconds. Modules never read the system's or the database's clock. */
  now(): number;
  /** While a page is rendered: what its calls have read, by query. They must not change it. */
  answers?: Map<string, Promise<unknown>>;
}

export interface OpenContext extends Context, Pick<Database, 'pool'> {
  live: LiveHub;
  close(): Promise<void>;
}

/** Opens the database and brings it up to date. Tests replace some of the parts. */
export async function openContext(
  settings: Settings,
  parts: { log?: Log; now?: () => number; database?: Database } = {},
): Promise<OpenContext> {
  const log = parts.log ?? createLog(settings.logLevel);
  const database = parts.database ?? (await openDatabase(settings, log));
  const storage = openStorage(settings);
  const live = createHub(database.listen, log);
  const close = () => live.close().finally(database.close);
  return { ...database, settings, storage, log, live, now: parts.now ?? Date.now, close };
}
