import { getMimeType } from 'hono/utils/mime';
import { S3mini } from 's3mini';
import type { S3Settings } from './s3Settings';
import { type Storage, StorageError, storageFailed } from './storage';

const KEYS_PER_PAGE = 1000;

/** It uses the address and the keys that it is given, and looks for no others. */
export function s3Storage({ url, timeoutMs, ...account }: S3Settings): Storage {
  const bucket = new S3mini({ ...account, endpoint: url, requestAbortTimeout: timeoutMs });

  return {
    async put(key, content) {
      await bucket.putObject(key, content, getMimeType(key)).catch(storageFailed);
    },

    async remove(key) {
      await bucket.deleteObject(key).catch(storageFailed);
    },

    async get(key) {
      const content = await bucket.getObjectArrayBuffer(key).catch(storageFailed);
      return content && new Uint8Array(content);
    },

    async *keys() {
      let next: string | undefined;
      do {
        const page = await bucket
          .listObjectsPaged('/', '', KEYS_PER_PAGE, next)
          .catch(storageFailed);
        if (!page?.objects) throw new StorageError('The bucket at S3_URL does not exist.');
        for (const { Key } of page.objects) yield Key;
        next = page.nextContinuationToken;
      } while (next);
    },
  };
}
