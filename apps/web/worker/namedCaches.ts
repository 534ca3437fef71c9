import { CACHE_LIFETIME_MS, isYoungerThan, mayBeCached } from '@chophien/domain';
import type { WorkboxPlugin } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

const PHOTO_PATH = /\/photos\/[^/]+\.webp$/;

/** Our own, since another origin's `Date` header cannot be read. */
const STORED_AT = 'X-Stored-At';

/** How long a call waits for the server when a stored answer could stand in. */
const PATIENCE_SECONDS = 3;

const isAnonymous = (request: Request) => !request.headers.has('Authorization');

const publicOnly: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    const authorization = request.headers.get('Authorization');
    const cacheControl = response.headers.get('Cache-Control');
    return mayBeCached({ authorization, cacheControl, status: response.status }) ? response : null;
  },
};

function expiringAfter(lifetimeMs: number): WorkboxPlugin {
  return {
    async cacheWillUpdate({ response }) {
      const stamped = new Response(response.body, response);
      stamped.headers.set(STORED_AT, String(Date.now()));
      return stamped;
    },
    async cachedResponseWillBeUsed({ cachedResponse }) {
      const storedAt = Number(cachedResponse?.headers.get(STORED_AT));
      return isYoungerThan(lifetimeMs, storedAt, Date.now()) ? cachedResponse : null;
    },
  };
}

/** Whatever went wrong, from damaged caches to no network, the page gets what it would have got. */
const orAsWithoutWorker: WorkboxPlugin = {
  handlerDidError: ({ request }) => fetch(request).catch(() => Response.error()),
};

/** The server is asked first, so that a change reaches people as soon as it would without a worker. */
export function keepTaggedCalls() {
  for (const [cacheName, lifetimeMs] of Object.entries(CACHE_LIFETIME_MS)) {
    registerRoute(
      ({ url, request }) => url.searchParams.get('sw') === cacheName && isAnonymous(request),
      new NetworkFirst({
        cacheName,
        networkTimeoutSeconds: PATIENCE_SECONDS,
        plugins: [publicOnly, expiringAfter(lifetimeMs), orAsWithoutWorker],
      }),
    );
  }
}

/** A photo's address never gets other content. */
export function keepPhotos() {
  const readably: WorkboxPlugin = {
    // What an `<img>` gets from another origin is opaque: its status and headers are hidden.
    requestWillFetch: async ({ request }) =>
      new URL(request.url).origin === location.origin ? request : new Request(request.url),
  };
  registerRoute(
    ({ url, request }) => PHOTO_PATH.test(url.pathname) && isAnonymous(request),
    new CacheFirst({ cacheName: 'images', plugins: [readably, publicOnly, orAsWithoutWorker] }),
  );
}
