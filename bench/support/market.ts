import { join } from 'node:path';
import { openContext } from '../../apps/server/src/platform/context';
import { readSettings } from '../../apps/server/src/platform/settings';
import { freePort } from '../../e2e/support/server';
import type { Defer } from './cleanUp';
import { productionOn } from './postgres';
import { startSite } from './program';
import { startProviders } from './providers';

interface Places {
  /** For the server's log, and for photos unless `storage` is given. */
  folder: string;
  siteDatabase: string;
  providersDatabase: string;
  storage?: Record<string, string>;
}

/** A production site with every provider simulated, and a way to start its server, again if need be. */
export async function openMarket(defer: Defer, places: Places) {
  const port = await freePort();
  const providers = await startProviders(places.providersDatabase, port);
  defer(providers.stop);

  const url = `http://127.0.0.1:${port}`;
  const logFile = join(places.folder, 'server.log');
  const settings = {
    ...productionOn(places.siteDatabase, join(places.folder, 'data')),
    ...providers.settings,
    ...places.storage,
    SITE_URL: url,
    // Each customer gives an address of their own, as a proxy would.
    TRUSTED_PROXIES: '1',
    LOG_LEVEL: 'info',
  };
  const context = await openContext(readSettings({ ...settings, LOG_LEVEL: 'silent' }));
  defer(context.close);

  return {
    url,
    logFile,
    providers,
    /** The site's database and storage, for making accounts and for audits. */
    context,
    startServer: () => startSite(settings, { port, logFile }),
  };
}

export type Market = Awaited<ReturnType<typeof openMarket>>;
