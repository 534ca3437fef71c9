import { getMimeType } from 'hono/utils/mime';
import { S3mini, S3ServiceError } from 's3mini';
import type { S3Settings } from './s3Settings';
import { type Storage, StorageError, storageFailed } from './storage';

const KEYS_PER_PAGE = 1000;
const TRY_LATER = [408, 429];

/** Whether the service is up, and will not accept the address, the region or the keys. */
export function isRefusal(error: unknown): error is StorageError {
  if (!(error instanceof StorageError && error.cause instanceof S3ServiceError)) return false;
  return error.cause.status < 500 && !TRY_LATER.includes(error.cause.status);
}

/** It uses the address and the keys that it is given, and looks for no others. */
export function s3Storage({ url, timeoutMs, ...account }: S3Settings): Storage {
  const bucket = new S3mini({
    ...account,
    endpoint: url,
    requestAbortTimeout: timeoutMs,
    // A redirect is a refusal: it would take photos to an address that nobody set.
    fetch: (address, request) => fetch(address, { ...request, redirect: 'manual' }),
  });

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
        if (!page?.objects) storageFailed(new S3ServiceError('the bucket does not exist', 404));
        for (const { Key } of page.objects) yield Key;
        next = page.nextContinuationToken;
      } while (next);
    },
  };
}
