import type { SessionActor } from '../account/createSession';
import type { MessagingParts } from './messagingParts';

/** Runs messaging for whoever is logged in. A guest never loads its code. */
export function followAccount(session: SessionActor, parts: MessagingParts) {
  let running: { userId: number; stopping: AbortController } | undefined;

  function stop() {
    running?.stopping.abort();
    running = undefined;
  }

  function follow() {
    const userId = session.getSnapshot().context.account?.self.id;
    if (userId === running?.userId) return;
    stop();
    if (userId === undefined) return;

    const stopping = new AbortController();
    running = { userId, stopping };
    import('./startMessaging').then(
      ({ startMessaging }) => startMessaging(parts, userId, stopping.signal),
      stop,
    );
  }

  const following = session.subscribe(follow);
  window.addEventListener('online', follow);
  follow();
  return () => {
    following.unsubscribe();
    window.removeEventListener('online', follow);
    stop();
  };
}
