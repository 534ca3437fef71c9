import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  const listening = new AbortController();
  window.addEventListener('online', listener, { signal: listening.signal });
  window.addEventListener('offline', listener, { signal: listening.signal });
  return () => listening.abort();
}

export function useOffline(): boolean {
  return useSyncExternalStore(subscribe, () => !navigator.onLine);
}
