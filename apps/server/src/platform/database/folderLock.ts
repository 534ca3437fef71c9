import { closeSync, existsSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startupError';

const lockFileOf = (folder: string) => join(folder, 'lock');

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(lockFileOf(folder), 'a+');
  } catch (error) {
    throw new StartupError(`Cannot write to DATA_DIR ${folder}. ${error}`);
  }
}

/**
 * Two processes on one PGlite folder corrupt it. The operating system holds this lock, so it ends
 * with the process, however that ends.
 */
export function lockFolder(folder: string) {
  const isNew = !existsSync(lockFileOf(folder));
  const file = openLockFile(folder);
  if (tryLock(file)) {
    return {
      release: () => closeSync(file),
      /** Releases, and leaves no new file in a folder that was refused. */
      withdraw() {
        if (isNew) rmSync(lockFileOf(folder), { force: true });
        closeSync(file);
      },
    };
  }

  closeSync(file);
  throw new StartupError(
    `The data folder ${folder} is in use by another process. Stop that server or command first, ` +
      'choose another DATA_DIR, or set DATABASE_URL to share a PostgreSQL database.',
  );
}
