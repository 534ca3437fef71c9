import { resolve } from 'node:path';
import { SECOND_MS } from '@chophien/domain';
import { DrizzleQueryError } from 'drizzle-orm';
import { commandName } from '../../platform/commandName';
import { openStorage } from '../../platform/openStorage';
import type { Settings } from '../../platform/settings';
import { StartupError } from '../../platform/startupError';
import { StorageError } from '../../platform/storage';
import { backUp } from './backUp';
import type { Totals } from './format';
import { restore } from './restore';
import type { Site } from './site';

const INTERRUPTED_EXIT_CODE = 130;

/** How long cleaning up may take after Ctrl+C. */
const STOP_LIMIT_MS = 30 * SECOND_MS;

/** pnpm runs scripts in the workspace's root, and keeps the caller's folder in INIT_CWD. */
const asTyped = (file: string) => resolve(process.env.INIT_CWD ?? '', file);

const inWords = ({ rows, files }: Totals) =>
  `${rows.toLocaleString('en-US')} rows and ${files.toLocaleString('en-US')} photo files`;

/** The failures of a disk, a bucket or a database, as opposed to this program's own. */
function outsideCause(error: unknown): string | undefined {
  if (error instanceof DrizzleQueryError) return `The database failed: ${error.cause?.message}`;
  const isOutside = error instanceof StorageError || (error instanceof Error && 'syscall' in error);
  return isOutside ? error.message : undefined;
}

async function runOn(settings: Settings, outcome: string, work: (site: Site) => Promise<void>) {
  const stopping = new AbortController();
  function stop() {
    stopping.abort();
    setTimeout(() => process.exit(INTERRUPTED_EXIT_CODE), STOP_LIMIT_MS).unref();
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);

  try {
    const { signal } = stopping;
    await work({ settings, storage: openStorage(settings), signal, warn: console.error });
    return 0;
  } catch (error) {
    if (stopping.signal.aborted) {
      console.error(`Interrupted. ${outcome}`);
      return INTERRUPTED_EXIT_CODE;
    }
    const cause = outsideCause(error);
    throw cause ? new StartupError(`${cause}\n${outcome} Correct that, and run it again.`) : error;
  }
}

/** `backup FILE`. Answers the exit code. */
export function backupCommand(settings: Settings, [file = '']: string[]): Promise<number> {
  return runOn(settings, 'No backup was written, and none replaced.', async (site) => {
    const path = asTyped(file);
    console.log(`Backed up ${inWords(await backUp(site, path))} to ${path}`);
  });
}

/** `restore FILE`. Answers the exit code. */
export function restoreCommand(settings: Settings, [file = '']: string[]): Promise<number> {
  return runOn(settings, 'Nothing was restored.', async (site) => {
    const { manifest, ...totals } = await restore(site, asTyped(file));
    console.log(`Restored ${inWords(totals)}, as they were at ${manifest.created_at}.`);
    console.log(`The photos are in ${settings.s3 ? 'the bucket at S3_URL' : settings.dataDir}.`);
    console.log(`To check the books: ${commandName()} ledger check`);
  });
}
