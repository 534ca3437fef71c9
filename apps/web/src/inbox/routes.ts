import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const inboxRoutes: Route[] = [
  {
    path: PATH.inbox,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'inbox' },
    module: lazyModule('InboxRoute', () => import('./InboxRoute')),
  },
];
