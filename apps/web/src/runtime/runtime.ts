import { type ApiClient, type ClientSettings, createClient } from '@chophien/api';
import { createContext, use } from 'react';
import { createSession } from '../account/createSession';
import { createFavorites } from '../favorite/createFavorites';
import { createLive } from '../inbox/createLive';
import { followAccount } from '../inbox/followAccount';
import type { Host } from './host';
import { createStorage } from './storage';
import { createToasts } from './toasts';

/** Everything that lives as long as the page. Nothing runs before `start`, which is browser-only. */
export function createRuntime(host: Host, api: Pick<ClientSettings, 'bases' | 'fetch' | 'cache'>) {
  const storage = createStorage(host);
  const toasts = createToasts();
  const live = createLive();
  const client: ApiClient = createClient({
    ...api,
    getToken: () => session.actor.getSnapshot().context.token,
    onTokenRefused: (token) => session.actor.send({ type: 'tokenRefused', token }),
  });
  const session = createSession({ client, storage, toasts, host });
  const favorites = createFavorites({ client, storage, toasts, host, session: session.actor });

  function start() {
    const stops = [
      session.start(),
      favorites.start(),
      followAccount(session.actor, { client, storage, host, live }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  return { host, storage, toasts, client, session, favorites, live, start };
}

export type Runtime = ReturnType<typeof createRuntime>;

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = use(RuntimeContext);
  if (!runtime) throw new Error('Routes need <App> above them');
  return runtime;
}
