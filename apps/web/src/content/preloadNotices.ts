import { getAnnouncements, getDashboardNotices, type Preload } from '@chophien/api';
import { PATH, SITE_ID } from '@chophien/domain';

/** Notices stand above an account's pages, so they must be there by the time that those appear. */
export function preloadNotices(preload: Preload, url: URL) {
  const hasNotices = url.pathname === PATH.profile || url.pathname === PATH.account;
  return Promise.all([
    hasNotices && preload(getDashboardNotices, {}),
    url.pathname === PATH.notifications && preload(getAnnouncements, { site_id: SITE_ID }),
  ]);
}
