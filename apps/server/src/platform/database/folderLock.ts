import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startupError';

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new StartupError(`Cannot write to DATA_DIR ${folder}. ${error}`);
  }
}

/**
 * Two processes on one PGlite folder corrupt it. The operating system holds this lock, so it ends
 * with the process, however that ends. Answers the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);

  closeSync(file);
  throw new StartupError(
    `The data folder ${folder} is in use by another process. Stop that server or command first, ` +
      'choose another DATA_DIR, or set DATABASE_URL to share a PostgreSQL database.',
  );
}
