import { type Location, parsePath } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import type { Host } from '../../runtime/host';
import { createRuntime, type Runtime } from '../../runtime/runtime';
import { createTraffic } from './traffic';

/** One load of the app. */
interface Page {
  number: number;
  runtime: Runtime;
  entry: Partial<Location>;
}

interface TabSettings extends Pick<Host, 'now' | 'actorOptions' | 'toastMs'> {
  address: string;
  onChange(): void;
}

function memoryStorage(): ReturnType<Host['storage']> {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}

/** Stands in for a browser tab. A reload starts a new app, which finds only the storage as it was. */
export function createTab({ address, onChange, ...settings }: TabSettings) {
  const storage = memoryStorage();
  const traffic = createTraffic();
  const visited: string[] = [];
  // Other Storybook windows must not hear this story's logout.
  const channelPrefix = uuid();

  const host: Host = {
    ...settings,
    origin: window.location.origin,
    storage: () => storage,
    reload: () => load(location),
    replace: (url) => load(parsePath(url)),
    // No other site can be shown. The page stays as it is, as it does for a browser's Back button.
    visit: (url) => void visited.push(url),
    openChannel: (name) => new BroadcastChannel(`${channelPrefix}:${name}`),
  };

  function newPage(number: number, entry: Partial<Location>): Page {
    return { number, entry, runtime: createRuntime(host, { fetch: traffic.fetch }) };
  }

  let location: Partial<Location> = parsePath(address);
  let page = newPage(1, location);

  /** As in a browser, the code that asked for it runs to its end first. */
  function load(entry: Partial<Location>) {
    queueMicrotask(() => {
      location = entry;
      page = newPage(page.number + 1, entry);
      onChange();
    });
  }

  return {
    host,
    traffic,
    /** The addresses of other sites that the app has asked to go to. */
    visited,
    page: () => page,
    address: () => `${location.pathname}${location.search ?? ''}${location.hash ?? ''}`,
    /** Told by the router. */
    arrive(next: Location) {
      location = next;
      onChange();
    },
  };
}
