import { countContact, countImpressions, countView } from '@chophien/api';
import { type ContactType, SITE_ID } from '@chophien/domain';
import type { Runtime } from '../runtime/runtime';
import { ensureClientId, readClientId } from './clientId';
import { createImpressionQueue } from './impressionQueue';
import { watchCards } from './watchCards';

/** A count that is lost is not worth a message or a second try. */
const ignore = () => {};

export async function createTracker(runtime: Runtime) {
  const { client, session, host } = runtime;
  await ensureClientId(runtime);

  const source = () => ({ site_id: SITE_ID, client_id: readClientId(runtime) }) as const;
  // The token lets the server leave out a seller's own visits, and `keepalive` outlives the page.
  const options = () => ({
    token: session.actor.getSnapshot().context.token ?? undefined,
    keepalive: true,
  });
  const impressions = createImpressionQueue(
    (ids) => client.call(countImpressions, { ...source(), ids }, options()).catch(ignore),
    host.now,
  );

  return {
    view: (classified_id: number) =>
      client.call(countView, { ...source(), classified_id }, options()),

    contact: (classified_id: number, type: ContactType) =>
      client.call(countContact, { ...source(), classified_id, type }, options()),

    /** Counts the cards that come into view, until `signal` aborts. */
    watch(signal: AbortSignal) {
      if (signal.aborted) return;
      signal.addEventListener('abort', watchCards(impressions.add));
      signal.addEventListener('abort', impressions.flush);
      // A phone may end a hidden page without another event, and Safari may skip the first.
      document.addEventListener('visibilitychange', impressions.flush, { signal });
      window.addEventListener('pagehide', impressions.flush, { signal });
    },
  };
}

export type Tracker = Awaited<ReturnType<typeof createTracker>>;
