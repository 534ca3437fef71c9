import { type Credential, STORAGE_KEY } from '@chophien/domain';
import * as z from 'zod/mini';
import type { SafeStorage } from '../runtime/storage';

function tokensByPhone(storage: SafeStorage) {
  return storage.readJson(STORAGE_KEY.tokensByPhone, z.record(z.string(), z.string())) ?? {};
}

export function readToken(storage: SafeStorage): string | null {
  const token = storage.readText(STORAGE_KEY.token);
  // Damaged text could not even be sent in a header, and so would never be refused.
  return token && /^[!-~]+$/.test(token) ? token : null;
}

export function storeCredential(storage: SafeStorage, { token, phone }: Credential) {
  storage.writeText(STORAGE_KEY.token, token);
  storage.writeJson(STORAGE_KEY.tokensByPhone, { ...tokensByPhone(storage), [phone]: token });
}

/** Leaves alone a newer token that another tab has stored meanwhile. */
export function forgetToken(storage: SafeStorage, token: string | null) {
  if (readToken(storage) === token) storage.writeText(STORAGE_KEY.token, null);
  const others = Object.entries(tokensByPhone(storage)).filter(([, kept]) => kept !== token);
  storage.writeJson(
    STORAGE_KEY.tokensByPhone,
    others.length > 0 ? Object.fromEntries(others) : null,
  );
}
