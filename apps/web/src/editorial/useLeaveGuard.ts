import { useEffect } from 'react';
import { guardLeaving } from './guardLeaving';

export function useLeaveGuard() {
  useEffect(() => {
    const listening = new AbortController();
    guardLeaving(window, listening.signal);
    return () => listening.abort();
  }, []);
}
