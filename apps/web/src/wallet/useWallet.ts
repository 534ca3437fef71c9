import { getAccount, useCall, useRefresh } from '@chophien/api';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../account/useSession';

/** The balances, asked for again on each new page and on coming back from a bank's app. */
export function useWallet() {
  const isKnown = useSession().self.status === 'ready';
  const refresh = useRefresh();
  const { pathname } = useLocation();
  const loadedAt = useRef(pathname);

  useEffect(() => {
    function catchUp() {
      if (!document.hidden) void refresh(getAccount, {});
    }
    if (loadedAt.current !== pathname) catchUp();
    loadedAt.current = pathname;
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, [pathname, refresh]);

  return useCall(getAccount, isKnown ? {} : null);
}
