import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const savedSearchRoutes: Route[] = [
  {
    path: PATH.savedSearches,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('SavedSearchesRoute', () => import('./SavedSearchesRoute')),
  },
];
