import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const listingRoutes: Route[] = [
  {
    path: '/tin/:slug',
    layout: { readable: true, mobileHeader: false, tabBar: false },
    module: lazyModule('ListingRoute', () => import('./ListingRoute')),
  },
];
