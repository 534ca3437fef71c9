import { getAnnouncements, getDashboardNotices, type Preload } from '@chophien/api';
import { PATH, SITE_ID } from '@chophien/domain';
import type { Layout } from '../shell/layout';

/** Notices stand above an account's pages, so they must be there by the time that those appear. */
export function preloadNotices(preload: Preload, url: URL, layout: Layout) {
  return Promise.all([
    layout.dashboard && preload(getDashboardNotices, {}),
    url.pathname === PATH.notifications && preload(getAnnouncements, { site_id: SITE_ID }),
  ]);
}
