import {
  type ApiClient,
  addFavorite,
  getFavoriteIds,
  mergeFavorites,
  removeFavorite,
} from '@chophien/api';
import { favoritesMachine, GUEST_FAVORITES_LIMIT, idSchema, STORAGE_KEY } from '@chophien/domain';
import { createActor, fromPromise } from 'xstate';
import * as z from 'zod/mini';
import type { SessionActor } from '../account/createSession';
import type { Host } from '../runtime/host';
import type { SafeStorage } from '../runtime/storage';
import type { Toasts } from '../runtime/toasts';

/** One damaged entry does not cost the others. */
export function readGuestFavorites(storage: SafeStorage): number[] {
  const entries = storage.readJson(STORAGE_KEY.favorites, z.array(z.unknown())) ?? [];
  const ids = entries.flatMap((entry) => z.safeParse(idSchema, entry).data ?? []);
  return [...new Set(ids)].slice(-GUEST_FAVORITES_LIMIT);
}

interface Dependencies {
  client: ApiClient;
  storage: SafeStorage;
  toasts: Toasts;
  host: Host;
  session: SessionActor;
}

export function createFavorites({ client, storage, toasts, host, session }: Dependencies) {
  const machine = favoritesMachine.provide({
    actors: {
      syncFavorites: fromPromise(async ({ input: { guestIds } }) => {
        if (guestIds.length > 0) await client.load(mergeFavorites, { ids: guestIds });
        return (await client.load(getFavoriteIds, {})).items;
      }),
      saveFavorite: fromPromise(async ({ input: { id, saved } }) => {
        if (saved) await client.load(addFavorite, { classified_id: id });
        else await client.load(removeFavorite, { id });
      }),
    },
    actions: {
      storeGuestList: (_, { ids }) =>
        storage.writeJson(STORAGE_KEY.favorites, ids.length > 0 ? ids : null),
      notify: (_, notice) => toasts.show(notice),
    },
  });
  const actor = createActor(machine, host.actorOptions);

  function start() {
    let token = session.getSnapshot().context.token;
    const open = () =>
      actor.send({ type: token ? 'account' : 'guest', ids: readGuestFavorites(storage) });

    const following = session.subscribe(({ context }) => {
      if (context.token === token) return;
      token = context.token;
      open();
    });
    function followOtherTabs({ key }: StorageEvent) {
      if (!token && key === STORAGE_KEY.favorites) open();
    }
    function catchUp() {
      if (!document.hidden) actor.send({ type: 'refresh' });
    }
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('storage', followOtherTabs, { signal });
    window.addEventListener('online', () => actor.send({ type: 'retry' }), { signal });
    document.addEventListener('visibilitychange', catchUp, { signal });

    actor.start();
    open();
    return () => {
      following.unsubscribe();
      listening.abort();
      actor.stop();
    };
  }

  return { actor, start };
}
