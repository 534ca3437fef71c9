import { LOGIN_REDIRECT_DELAY_MS, MESSAGES } from '@chophien/domain';
import { ErrorScreen, LoginRequiredScreen } from '@chophien/ui';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRescue } from '../offline/useRescue';
import { usePageMeta } from '../shell/usePageMeta';
import { useLoginUrl } from './useReturnUrl';
import { useSession } from './useSession';

function Waiting() {
  usePageMeta({ title: MESSAGES.notLoggedIn });
  const { isGuest, generation } = useSession();
  const loginUrl = useLoginUrl();
  const navigate = useNavigate();
  // Somebody whose login has just ended is reloading, and is sent on after that.
  const shouldRedirect = isGuest && generation === 0;

  useEffect(() => {
    if (!shouldRedirect) return;
    const redirect = () => void navigate(loginUrl, { replace: true, state: { required: true } });
    const timer = setTimeout(redirect, LOGIN_REDIRECT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [shouldRedirect, loginUrl, navigate]);

  return <LoginRequiredScreen checking={!isGuest} loginHref={loginUrl} />;
}

/** Shows a page once the account has loaded, and sends a guest to log in. */
export function RequireLogin({ children }: { children: ReactNode }) {
  const { self } = useSession();
  useRescue(self.status === 'error' && 'data');
  if (self.status === 'error') return <ErrorScreen failure={self.failure} onRetry={self.retry} />;
  return self.status === 'ready' ? children : <Waiting />;
}
