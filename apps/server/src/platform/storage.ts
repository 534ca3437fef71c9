import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Where files are kept. The server makes every key; none comes unchecked from a request. */
export interface Storage {
  /** A key that holds nothing is no error. */
  remove(key: string): Promise<void>;
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Uint8Array<ArrayBuffer> | null>;
}

export function diskStorage(folder: string): Storage {
  return {
    async put(key, content) {
      const path = join(folder, key);
      const unfinished = `${path}.${randomUUID()}.tmp`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(unfinished, content);
      await rename(unfinished, path);
    },

    remove: (key) => rm(join(folder, key), { force: true }),

    async get(key) {
      try {
        return new Uint8Array(await readFile(join(folder, key)));
      } catch (error) {
        if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return null;
        throw error;
      }
    },
  };
}
