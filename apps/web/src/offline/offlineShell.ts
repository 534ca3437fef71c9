import type { ServiceBases } from '@chophien/api';
import { assetsFor } from '../document/assets';
import { renderDocument } from '../document/Document';
import { footer, header } from '../shell/parts';
import type { Site } from '../site/site';
import { offlinePages } from './lazyPages';

/** The page that the service worker keeps. It is empty, because it is shown at any address. */
export function offlineShell(site: Site, apiBases: ServiceBases, nonce: string): Response {
  const siteName = site.config.site_name;
  return renderDocument({
    head: { status: 200, siteName, noindex: true, type: 'website', things: [] },
    layout: {},
    assets: assetsFor([offlinePages.file, header.file, footer.file]),
    nonce,
    html: '',
    state: { site, apiBases, seeds: {}, now: Date.now(), isShell: true },
  });
}
