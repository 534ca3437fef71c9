import { DAY_MS, HOUR_MS } from '../time/format';

/** The service worker's four named caches. The first three are named as the `sw` tag is. */
export const BROWSER_CACHES = ['month', 'day', 'hour', 'images'] as const;

/** How long an answer in each may stand in for the server's. */
export const CACHE_LIFETIME_MS = { month: 30 * DAY_MS, day: DAY_MS, hour: HOUR_MS } as const;

export const CACHE_CLEANUP = { delayMs: 15_000, intervalMs: DAY_MS, mostEntries: 256 } as const;

/** The empty page that the worker keeps, and gives for any address that it cannot reach. */
export const OFFLINE_SHELL_PATH = '/offline';

/** A time in the future comes from a clock that has been put back, and says nothing. */
export function isYoungerThan(ageMs: number, time: number, now: number): boolean {
  return time <= now && now - time < ageMs;
}

interface Exchange {
  /** The request's `Authorization` header. */
  authorization: string | null;
  status: number;
  /** The answer's `Cache-Control` header. */
  cacheControl: string | null;
}

/** Only what the server calls public, and gave to somebody who did not say who they are. */
export function mayBeCached({ authorization, status, cacheControl }: Exchange): boolean {
  const says = (directive: RegExp) => directive.test(cacheControl ?? '');
  return (
    authorization === null && status === 200 && says(/\bpublic\b/i) && !says(/no-store|private/i)
  );
}
