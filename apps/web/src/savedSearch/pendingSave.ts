import { MINUTE_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import type { SafeStorage } from '../runtime/storage';

const KEY = 'pending_saved_search';

/** Long enough to register; a login that comes later has nothing to do with the button. */
const LIFETIME_MS = 30 * MINUTE_MS;

/** Notes the search that a guest asked to save, until they are back from logging in. */
export function notePendingSave(storage: SafeStorage, key: string): void {
  storage.writeJson(KEY, { key, until: Date.now() + LIFETIME_MS });
}

/** Whether this is the search that was noted. It answers true once. */
export function takePendingSave(storage: SafeStorage, key: string): boolean {
  const pending = storage.readJson(KEY, z.object({ key: z.string(), until: z.number() }));
  if (pending?.key !== key) return false;
  storage.writeJson(KEY, null);
  return Date.now() < pending.until;
}
