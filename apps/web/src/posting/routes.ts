import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const postingRoutes: Route[] = [
  {
    path: PATH.post,
    layout: { authRequired: true, mobileFooter: false, tabBar: false },
    module: lazyModule('PostingRoute', () => import('./PostingRoute')),
  },
];
