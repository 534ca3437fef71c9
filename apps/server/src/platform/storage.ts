import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';

/**
 * Where files are kept. The server makes every key; none comes unchecked from a request.
 * Whatever goes wrong is thrown as a `StorageError`.
 */
export interface Storage {
  /** A key that holds nothing is no error. */
  remove(key: string): Promise<void>;
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Uint8Array<ArrayBuffer> | null>;
  /** Every key, in no promised order, without holding them all in memory. */
  keys(): AsyncIterable<string>;
}

/** The disk is full, or the bucket does not answer. Requests turn it into a 503. */
export class StorageError extends Error {
  override name = 'StorageError';
}

export function storageFailed(cause: unknown): never {
  const reason = cause instanceof Error ? cause.message : 'no reason was given';
  throw new StorageError(`The photo storage failed: ${reason}`, { cause });
}

const UNFINISHED = '.tmp';

function nullIfMissing(error: unknown): null {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return null;
  return storageFailed(error);
}

async function writeWhole(path: string, content: Uint8Array): Promise<void> {
  const unfinished = `${path}.${randomUUID()}${UNFINISHED}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(unfinished, content);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error;
  }
}

async function* keysUnder(folder: string, prefix: string): AsyncIterable<string> {
  const entries = await readdir(join(folder, prefix), { withFileTypes: true }).catch(nullIfMissing);
  for (const entry of entries ?? []) {
    const key = posix.join(prefix, entry.name);
    if (entry.isDirectory()) yield* keysUnder(folder, key);
    else if (!key.endsWith(UNFINISHED)) yield key;
  }
}

export function diskStorage(folder: string): Storage {
  return {
    put: (key, content) => writeWhole(join(folder, key), content).catch(storageFailed),
    remove: (key) => rm(join(folder, key), { force: true }).catch(storageFailed),
    get: (key) => readFile(join(folder, key)).then((file) => new Uint8Array(file), nullIfMissing),
    keys: () => keysUnder(folder, ''),
  };
}
