import { MINUTE_MS } from '@chophien/domain';
import { lru } from 'tiny-lru';
import type { Answer } from './transport';

export const RESPONSE_CACHE = { maxEntries: 1000, lifetimeMs: 30 * MINUTE_MS } as const;

export interface ResponseCache {
  /** A stale answer is given at once, and replaced in the background. Only 200s are kept. */
  through(url: string, load: () => Promise<Answer>, lifetimeMs?: number): Promise<Answer>;
}

export function createResponseCache(now: () => number = Date.now): ResponseCache {
  const entries = lru<{ answer: Answer; staleAt: number }>(RESPONSE_CACHE.maxEntries);

  return {
    async through(url, load, lifetimeMs = RESPONSE_CACHE.lifetimeMs) {
      async function refresh() {
        const answer = await load();
        if (answer.status === 200) entries.set(url, { answer, staleAt: now() + lifetimeMs });
        return answer;
      }

      const entry = entries.get(url);
      if (!entry) return refresh();
      if (entry.staleAt <= now())
        refresh().catch((error) => console.warn(`Could not refresh ${url}`, error));
      return entry.answer;
    },
  };
}
