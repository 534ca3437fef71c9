import { LogoutScreen } from '@chophien/ui';
import { useEffect } from 'react';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useReturnUrl } from './useReturnUrl';
import { useSession } from './useSession';

export function Component() {
  usePageMeta({ title: 'Đăng xuất' });
  const { session, host } = useRuntime();
  const { isGuest, isAuthorized, generation } = useSession();
  const returnUrl = useReturnUrl();
  const cameAsGuest = isGuest && generation === 0;

  useEffect(() => {
    if (isAuthorized) session.logOut(returnUrl);
    else if (cameAsGuest) host.replace(returnUrl);
  }, [isAuthorized, cameAsGuest, returnUrl, session, host]);

  return <LogoutScreen />;
}
