import { getSelf } from '@chophien/api';
import { dataOf, type Self } from '@chophien/domain';
import { useCallback, useEffect } from 'react';
import { rememberCredential } from '../account/tokens';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';

/** The account, on a page that requires a login, and the function that shows a change everywhere. */
export function useSelf() {
  const { session, storage } = useRuntime();
  const self = dataOf(useSession().self);

  const showSelf = useCallback(
    (changed: Self) => {
      const { token, account } = session.actor.getSnapshot().context;
      if (!token || account?.self.id !== changed.id) return;
      session.actor.send({ type: 'selfChanged', self: changed });
      rememberCredential(storage, { token, phone: changed.phone });
    },
    [session, storage],
  );

  if (!self) throw new Error('This page must have `authRequired` in its layout');
  return { self, showSelf };
}

/** Catches up with what was changed elsewhere, such as an address confirmed from a mail app. */
export function useFreshSelf() {
  const { client } = useRuntime();
  const { self, showSelf } = useSelf();

  useEffect(() => {
    function refresh() {
      // On a failure, what is known stays on show.
      if (!document.hidden) client.load(getSelf, {}).then(showSelf, () => {});
    }
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [client, showSelf]);

  return { self, showSelf };
}
