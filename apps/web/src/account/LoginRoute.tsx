import { logIn, useAction } from '@chophien/api';
import { type LoginForm, MESSAGES, PATH, withReturnUrl } from '@chophien/domain';
import { LoginScreen } from '@chophien/ui';
import { useLocation } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useLeaveWhenAuthorized, useReturnUrl } from './useReturnUrl';
import { useSession } from './useSession';

export function Component() {
  usePageMeta({ title: 'Đăng nhập' });
  const { session } = useRuntime();
  const { isGuest } = useSession();
  const { state } = useLocation();
  const returnUrl = useReturnUrl();
  const login = useAction(logIn);
  useLeaveWhenAuthorized(returnUrl);

  async function submit(form: LoginForm) {
    const { data: credential } = await login.run(form);
    if (credential) session.actor.send({ type: 'loggedIn', credential });
  }

  return (
    <LoginScreen
      busy={login.busy}
      failure={login.failure}
      notice={
        isGuest && state?.required ? (session.logoutMessage() ?? MESSAGES.notLoggedIn) : undefined
      }
      registerHref={withReturnUrl(PATH.register, returnUrl)}
      onSubmit={(form) => void submit(form)}
    />
  );
}
