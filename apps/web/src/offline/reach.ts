/** Shorter than the worker's wait for a page, so that a page which answers this will also load. */
const PATIENCE_MS = 6000;

/**
 * The status that the server gives for an address now, or null when it cannot be reached.
 * `navigator.onLine` is true on any Wi-Fi, whether or not it leads anywhere.
 */
export async function reach(url: string): Promise<number | null> {
  const answer = await fetch(url, {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  return answer && answer.status < 500 ? answer.status : null;
}
