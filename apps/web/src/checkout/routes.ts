import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const buying: Omit<Route, 'path'> = {
  layout: { authRequired: true, mobileFooter: false, tabBar: false },
  module: lazyModule('BuyServiceRoute', () => import('./BuyServiceRoute')),
};

export const checkoutRoutes: Route[] = [
  { path: `${PATH.buyService}/:id`, ...buying },
  { path: `${PATH.buyJobService}/:id`, ...buying },
  {
    path: PATH.plans,
    layout: { readable: true },
    module: lazyModule('PlansRoute', () => import('./PlansRoute')),
  },
];
