import { COPIES_DATABASE } from '@chophien/domain';
import type { Runtime } from '../runtime/runtime';
import type { Connection } from './connection';
import { whenIdle } from './whenIdle';

/** Leaves the network and the processor to the first page. */
const START_DELAY_MS = 3000;

/** Asked for in the task that ends a login, so that it is under way before the page is left. */
async function deleteCopies() {
  indexedDB.deleteDatabase(COPIES_DATABASE);
}

async function install(runtime: Runtime, connection: Connection, startedAt: number) {
  // Without a network this fails, and the worker that is already there serves on.
  navigator.serviceWorker.register('/sw.js').catch(() => {});
  await navigator.serviceWorker.ready;
  const { startKeeper } = await import('./keeper');
  startKeeper(runtime, connection, startedAt);
}

/** All that the first page loads of the offline feature. A browser that refuses a part goes without. */
export function startOffline(runtime: Runtime, connection: Connection) {
  let generation = 0;
  runtime.session.actor.subscribe(({ context }) => {
    if (context.generation === generation) return;
    generation = context.generation;
    connection.seen.clear();
    deleteCopies().catch(() => {});
  });

  if (import.meta.env.DEV) return;
  const startedAt = runtime.host.now();
  whenIdle(START_DELAY_MS, () => install(runtime, connection, startedAt).catch(() => {}));
}
