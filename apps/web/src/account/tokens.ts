import { type Credential, STORAGE_KEY } from '@chophien/domain';
import * as z from 'zod/mini';
import type { SafeStorage } from '../runtime/storage';

/** Damaged text could not even be sent in a header, and so would never be refused. */
const isSendable = (token: string) => /^[!-~]+$/.test(token);

export function readToken(storage: SafeStorage): string | null {
  const token = storage.readText(STORAGE_KEY.token);
  return token && isSendable(token) ? token : null;
}

/** The logins that this browser remembers, oldest first. */
export function readCredentials(storage: SafeStorage): Credential[] {
  const tokens = storage.readJson(STORAGE_KEY.tokensByPhone, z.record(z.string(), z.string()));
  return Object.entries(tokens ?? {})
    .map(([phone, token]) => ({ phone, token }))
    .filter(({ token }) => isSendable(token));
}

function replaceCredential(storage: SafeStorage, token: string | null, ...added: Credential[]) {
  const kept = [...readCredentials(storage).filter((each) => each.token !== token), ...added];
  const tokens = Object.fromEntries(kept.map((each) => [each.phone, each.token]));
  storage.writeJson(STORAGE_KEY.tokensByPhone, kept.length > 0 ? tokens : null);
}

/** Files a token under a phone, and under no other. */
export function rememberCredential(storage: SafeStorage, credential: Credential) {
  replaceCredential(storage, credential.token, credential);
}

export function storeCredential(storage: SafeStorage, credential: Credential) {
  storage.writeText(STORAGE_KEY.token, credential.token);
  rememberCredential(storage, credential);
}

/** Stops using a token. Leaves alone a newer one that another tab has stored meanwhile. */
export function putTokenAside(storage: SafeStorage, token: string | null) {
  if (readToken(storage) === token) storage.writeText(STORAGE_KEY.token, null);
}

export function forgetToken(storage: SafeStorage, token: string | null) {
  putTokenAside(storage, token);
  replaceCredential(storage, token);
}
