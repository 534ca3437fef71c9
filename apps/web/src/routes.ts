import { PATH } from '@chophien/domain';
import { lazyModule } from './shell/lazyModule';
import type { Route } from './shell/route';

const results = {
  layout: { style: 'search', tabBar: 'search' },
  module: lazyModule('ResultsRoute', () => import('./search/ResultsRoute')),
} as const;

export const ROUTES: Route[] = [
  {
    path: PATH.home,
    layout: { style: 'home', tabBar: 'home' },
    module: lazyModule('HomeRoute', () => import('./home/HomeRoute')),
  },
  { path: PATH.search, ...results },
  { path: '/:category/:city?/:district?', ...results },
  {
    path: '/tin/:slug',
    layout: { mobileHeader: false, tabBar: false },
    module: lazyModule('ListingRoute', () => import('./listing/ListingRoute')),
  },
  {
    path: PATH.post,
    layout: { authRequired: true, mobileFooter: false, tabBar: false },
    module: lazyModule('PostingRoute', () => import('./posting/PostingRoute')),
  },
  {
    path: PATH.favorites,
    layout: { tabBar: 'favorites' },
    module: lazyModule('FavoritesRoute', () => import('./favorite/FavoritesRoute')),
  },
  {
    path: PATH.login,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('LoginRoute', () => import('./account/LoginRoute')),
  },
  {
    path: PATH.register,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('RegisterRoute', () => import('./account/RegisterRoute')),
  },
  {
    path: PATH.account,
    layout: { authRequired: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('AccountRoute', () => import('./account/AccountRoute')),
  },
  {
    path: PATH.logout,
    layout: { style: 'none' },
    module: lazyModule('LogoutRoute', () => import('./account/LogoutRoute')),
  },
  {
    path: '*',
    layout: {},
    module: lazyModule('NotFoundRoute', () => import('./site/NotFoundRoute')),
  },
];
