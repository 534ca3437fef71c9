import { CACHE_LIFETIME_MS } from '@chophien/domain';
import { clientsClaim } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { keepPhotos, keepTaggedCalls } from './namedCaches';
import { openPage } from './openPage';
import { precacheOfflinePages } from './precache';

declare const self: ServiceWorkerGlobalScope;

// No page is ever served from a cache while the server answers, so a new worker need not wait.
self.addEventListener('install', () => void self.skipWaiting());
clientsClaim();

self.addEventListener('activate', (event) => {
  // The last build's answers may have another shape.
  const emptied = Object.keys(CACHE_LIFETIME_MS).map((name) => caches.delete(name));
  // Lets a page be asked for while the worker is still starting. Older Safari cannot.
  event.waitUntil(Promise.all([...emptied, self.registration.navigationPreload?.enable()]));
});

registerRoute(({ request }) => request.mode === 'navigate', openPage);
precacheOfflinePages();
keepTaggedCalls();
keepPhotos();
