import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const couponRoutes: Route[] = [
  {
    path: PATH.coupons,
    layout,
    module: lazyModule('CouponsRoute', () => import('./CouponsRoute')),
  },
];
