import { OFFLINE_SHELL_PATH, PATH } from '@chophien/domain';
import { useEffect } from 'react';
import { useRuntime } from '../runtime/runtime';
import { reach } from './reach';

const ASK_EVERY_MS = 3000;

/** Loads the real page as soon as the server answers for it. Gives the way to try at once. */
export function useReconnect(): () => void {
  const { host } = useRuntime();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let isAsking = false;

    async function ask() {
      if (isAsking || document.hidden) return;
      isAsking = true;
      const status = await reach(location.href);
      isAsking = false;
      if (status === null || signal.aborted) return;
      leaving.abort();
      if (location.pathname === OFFLINE_SHELL_PATH) host.replace(PATH.home);
      else host.reload();
    }

    const timer = setInterval(ask, ASK_EVERY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    window.addEventListener('online', ask, { signal });
    document.addEventListener('visibilitychange', ask, { signal });
    return () => leaving.abort();
  }, [host]);

  return host.reload;
}
