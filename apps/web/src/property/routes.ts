import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const propertyRoutes: Route[] = [
  {
    path: PATH.propertyHome,
    layout: { readable: true },
    module: lazyModule('PropertyHomeRoute', () => import('./PropertyHomeRoute')),
  },
];
