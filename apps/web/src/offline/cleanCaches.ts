import { BROWSER_CACHES, CACHE_CLEANUP, isYoungerThan, STORAGE_KEY } from '@chophien/domain';
import type { SafeStorage } from '../runtime/storage';

/** At most once a day, deletes each named cache that has grown too large. */
export async function cleanCaches(caches: CacheStorage, storage: SafeStorage, now: number) {
  const cleanedAt = Number(storage.readText(STORAGE_KEY.cachesCleanedAt));
  if (isYoungerThan(CACHE_CLEANUP.intervalMs, cleanedAt, now)) return;
  storage.writeText(STORAGE_KEY.cachesCleanedAt, String(now));

  for (const name of BROWSER_CACHES) {
    const entries = await (await caches.open(name)).keys();
    if (entries.length > CACHE_CLEANUP.mostEntries) await caches.delete(name);
  }
}
