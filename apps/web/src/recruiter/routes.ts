import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const recruiterRoutes: Route[] = [
  {
    path: PATH.applications,
    layout,
    module: lazyModule('ReceivedApplicationsRoute', () => import('./ReceivedApplicationsRoute')),
  },
  {
    path: PATH.findCandidates,
    layout,
    module: lazyModule('CandidatesRoute', () => import('./CandidatesRoute')),
  },
  {
    path: `${PATH.findCandidates}/:id`,
    layout: { ...layout, tabBar: false },
    module: lazyModule('CandidateRoute', () => import('./CandidateRoute')),
  },
];
