import { CACHE_CLEANUP } from '@chophien/domain';
import type { Runtime } from '../runtime/runtime';
import { cleanCaches } from './cleanCaches';
import type { Connection } from './connection';
import { updateCopies } from './updateCopies';
import { whenIdle } from './whenIdle';

/** Several changes in a row make one update. */
const SETTLE_MS = 500;

/** Keeps the copies up to date and the caches small. It is loaded once the worker is active. */
export function startKeeper(runtime: Runtime, { seen }: Connection, startedAt: number) {
  const { host, storage, client, session, favorites } = runtime;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running: AbortController | undefined;

  function favoriteIds() {
    const snapshot = favorites.actor.getSnapshot();
    const isKnown = snapshot.matches('guest') || snapshot.matches({ account: 'idle' });
    return isKnown ? snapshot.context.ids : null;
  }

  function update() {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    const { token } = session.actor.getSnapshot().context;
    const sources = { client, storage, seen, token, favoriteIds: favoriteIds(), now: host.now };
    // The next change, page or connection tries again.
    updateCopies(sources, signal).catch(() => {});
  }

  function schedule() {
    clearTimeout(timer);
    timer = whenIdle(SETTLE_MS, update);
  }

  let { generation } = session.actor.getSnapshot().context;
  session.actor.subscribe(({ context }) => {
    if (context.generation !== generation) running?.abort();
    generation = context.generation;
  });
  favorites.actor.subscribe(schedule);
  storage.subscribe(() => seen.size > 0 && schedule());
  window.addEventListener('online', schedule);
  update();

  const clean = () => cleanCaches(caches, storage, host.now()).catch(() => {});
  setTimeout(clean, startedAt + CACHE_CLEANUP.delayMs - host.now());
}
