import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const homeRoutes: Route[] = [
  {
    path: PATH.home,
    layout: { readable: true, style: 'home', tabBar: 'home' },
    module: lazyModule('HomeRoute', () => import('./HomeRoute')),
  },
];
