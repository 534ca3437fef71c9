import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const contentRoutes: Route[] = [
  {
    path: `${PATH.policy}/:code?`,
    layout: {},
    module: lazyModule('ArticlesRoute', () => import('./ArticlesRoute')),
  },
  {
    path: PATH.offices,
    layout: {},
    module: lazyModule('OfficesRoute', () => import('./OfficesRoute')),
  },
];
