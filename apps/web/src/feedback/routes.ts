import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const feedbackRoutes: Route[] = [
  {
    path: PATH.contact,
    layout: {},
    module: lazyModule('ContactRoute', () => import('./ContactRoute')),
  },
];
