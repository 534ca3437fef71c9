import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const seekerRoutes: Route[] = [
  {
    path: PATH.jobseeker,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('SeekerRoute', () => import('./SeekerRoute')),
  },
  {
    path: PATH.createJobseeker,
    layout: { authRequired: true, mobileFooter: false, tabBar: false },
    module: lazyModule('SeekerFormRoute', () => import('./SeekerFormRoute')),
  },
];
