import { PATH, safeReturnUrl, withReturnUrl } from '@chophien/domain';
import { useEffect } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { useSite } from '../site/site';
import { useSession } from './useSession';

/** Pages that nobody returns to after logging in. Two of them may hold a secret in their address. */
const WAYS_IN: string[] = [PATH.login, PATH.register, PATH.forgotPassword, PATH.confirmEmail];

/** Where the address asks to return to, if that is this site or a sibling; otherwise home. */
export function useReturnUrl(): string {
  const [query] = useSearchParams();
  const { origin } = useRuntime().host;
  const siblings = Object.values(useSite().config.siblings);
  return safeReturnUrl(query.get('returnUrl'), { origin, siblings });
}

/** The login page, with a way back to this one. */
export function useLoginUrl(): string {
  const { pathname, search, hash } = useLocation();
  const returnUrl = useReturnUrl();
  // The server never sees the hash, so it joins only after hydration.
  const here = pathname + search + (useSession().isGuest ? hash : '');
  const isOnTheWayIn = WAYS_IN.includes(pathname);
  return withReturnUrl(PATH.login, isOnTheWayIn ? returnUrl : here);
}

/** Leaves a login or registration page as soon as somebody is logged in. */
export function useLeaveWhenAuthorized(returnUrl: string) {
  const { isAuthorized } = useSession();
  const { host } = useRuntime();
  const navigate = useNavigate();

  useEffect(() => {
    if (!isAuthorized) return;
    if (returnUrl.startsWith('/')) void navigate(returnUrl, { replace: true });
    else host.replace(returnUrl);
  }, [isAuthorized, returnUrl, navigate, host]);
}
