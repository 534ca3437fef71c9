import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const sellerRoutes: Route[] = [
  {
    path: '/nguoi-ban/:id',
    layout: { readable: true },
    module: lazyModule('SellerRoute', () => import('./SellerRoute')),
  },
];
