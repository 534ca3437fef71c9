import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const favoriteRoutes: Route[] = [
  {
    path: PATH.favorites,
    layout: { tabBar: 'favorites' },
    module: lazyModule('FavoritesRoute', () => import('./FavoritesRoute')),
  },
];
