import type { Remote, Self } from '@chophien/domain';
import { useSelector } from '@xstate/react';
import { useRuntime } from '../runtime/runtime';

export function useSession() {
  const { actor } = useRuntime().session;
  const snapshot = useSelector(actor, (current) => current);
  const { account, failure, token, generation } = snapshot.context;

  let self: Remote<Self> = { status: 'loading' };
  if (account) self = { status: 'ready', data: account.self };
  else if (failure && snapshot.matches({ authorized: 'unreachable' })) {
    self = { status: 'error', failure, retry: () => actor.send({ type: 'retry' }) };
  }

  // Both are false until the browser has looked for a stored token.
  return {
    isGuest: snapshot.matches('guest'),
    isAuthorized: snapshot.matches('authorized'),
    self,
    token,
    generation,
  };
}
