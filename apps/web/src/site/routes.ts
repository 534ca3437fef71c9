import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const siteRoutes: Route[] = [
  {
    path: '*',
    layout: {},
    module: lazyModule('NotFoundRoute', () => import('./NotFoundRoute')),
  },
];
