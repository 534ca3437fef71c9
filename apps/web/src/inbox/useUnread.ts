import { useSelector } from '@xstate/react';
import { useSyncExternalStore } from 'react';
import { useRuntime } from '../runtime/runtime';
import type { Unread } from './createLive';

/** The account's unread counts, kept live. A guest's are zero. */
export function useUnread(): Unread {
  const { live, session } = useRuntime();
  const atLogin = useSelector(session.actor, ({ context }) => context.account?.loginInfo);
  const latest = useSyncExternalStore(live.subscribeToUnread, live.unread, () => null);

  return (
    latest ?? {
      messages: atLogin?.unread_messages ?? 0,
      notifications: atLogin?.unread_notifications ?? 0,
    }
  );
}
