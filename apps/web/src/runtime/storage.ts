import * as z from 'zod/mini';
import type { Host } from './host';

/** Local storage that never throws. What it cannot write is kept until the page closes. */
export function createStorage(host: Host) {
  const unwritten = new Map<string, string | null>();
  const listeners = new Set<() => void>();

  function readText(key: string): string | null {
    if (unwritten.has(key)) return unwritten.get(key) ?? null;
    try {
      return host.storage().getItem(key);
    } catch {
      return null;
    }
  }

  /** Null removes the key. */
  function writeText(key: string, text: string | null) {
    try {
      if (text === null) host.storage().removeItem(key);
      else host.storage().setItem(key, text);
      unwritten.delete(key);
    } catch {
      unwritten.set(key, text);
    }
    for (const listener of listeners) listener();
  }

  return {
    readText,
    writeText,

    /** Null when nothing is stored, or what is stored is damaged. */
    readJson<T>(key: string, schema: z.ZodMiniType<T>): T | null {
      try {
        return z.parse(schema, JSON.parse(readText(key) ?? ''));
      } catch {
        return null;
      }
    },

    writeJson: (key: string, value: unknown) =>
      writeText(key, value === null ? null : JSON.stringify(value)),

    /** Listens to writes from this tab and from others. */
    subscribe(listener: () => void) {
      listeners.add(listener);
      window.addEventListener('storage', listener);
      return () => {
        listeners.delete(listener);
        window.removeEventListener('storage', listener);
      };
    },
  };
}

export type SafeStorage = ReturnType<typeof createStorage>;
