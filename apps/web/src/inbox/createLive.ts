import type { LiveEvent } from '@chophien/domain';

export interface Unread {
  messages: number;
  notifications: number;
}

/** Where pages meet the live stream. It is part of every page, so it holds nothing but listeners. */
export function createLive() {
  const listeners = new Set<(event: LiveEvent) => unknown>();
  const unreadListeners = new Set<() => void>();
  let unread: Unread | null = null;

  return {
    subscribe(listener: (event: LiveEvent) => unknown) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    /** Tells this tab's listeners. A page does so for its own changes, in case the stream is down. */
    async emit(event: LiveEvent) {
      await Promise.all([...listeners].map((listener) => listener(event)));
    },

    /** Null until they have been counted since the login. */
    unread: () => unread,
    setUnread(counts: Unread | null) {
      unread = counts;
      for (const listener of unreadListeners) listener();
    },
    subscribeToUnread(listener: () => void) {
      unreadListeners.add(listener);
      return () => void unreadListeners.delete(listener);
    },
  };
}

export type Live = ReturnType<typeof createLive>;
