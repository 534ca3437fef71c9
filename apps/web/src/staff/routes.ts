import { ADMIN_PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const staffRoutes: Route[] = [
  {
    path: `${ADMIN_PATH.overview}/*`,
    layout: { style: 'none', ownMain: true },
    module: lazyModule('AdminRoute', () => import('./AdminRoute')),
  },
];
