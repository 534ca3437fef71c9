import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const myListingRoutes: Route[] = [
  {
    path: PATH.myListings,
    layout,
    module: lazyModule('MyListingsRoute', () => import('./MyListingsRoute')),
  },
  {
    path: PATH.myListing,
    layout,
    module: lazyModule('MyListingRoute', () => import('./MyListingRoute')),
  },
];
