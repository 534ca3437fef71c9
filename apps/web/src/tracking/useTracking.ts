import { useEffect } from 'react';
import { useRuntime } from '../runtime/runtime';
import { track } from './track';

/** Counts the impressions of every listing card on the page. Call it once, in the shell. */
export function useTracking(): void {
  const runtime = useRuntime();

  useEffect(() => {
    const watching = new AbortController();
    track(runtime, (tracker) => tracker.watch(watching.signal));
    return () => watching.abort();
  }, [runtime]);
}
