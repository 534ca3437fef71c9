import { PATH } from '@chophien/domain';
import type { Page } from './shell/page';

const results = {
  layout: { style: 'search', tabBar: 'search' },
  file: 'ResultsRoute',
  load: () => import('./search/ResultsRoute'),
} as const;

export const PAGES: Page[] = [
  {
    path: PATH.home,
    layout: { style: 'home', tabBar: 'home' },
    file: 'HomeRoute',
    load: () => import('./home/HomeRoute'),
  },
  { path: PATH.search, ...results },
  { path: '/:category/:city?/:district?', ...results },
  {
    path: '/tin/:slug',
    layout: { mobileHeader: false, tabBar: false },
    file: 'ListingRoute',
    load: () => import('./listing/ListingRoute'),
  },
  {
    path: PATH.post,
    layout: { authRequired: true, mobileFooter: false, tabBar: false },
    file: 'PostingRoute',
    load: () => import('./posting/PostingRoute'),
  },
  {
    path: PATH.favorites,
    layout: { tabBar: 'favorites' },
    file: 'FavoritesRoute',
    load: () => import('./favorite/FavoritesRoute'),
  },
  {
    path: PATH.login,
    layout: { mobileFooter: false, tabBar: 'account' },
    file: 'LoginRoute',
    load: () => import('./account/LoginRoute'),
  },
  {
    path: PATH.register,
    layout: { mobileFooter: false, tabBar: 'account' },
    file: 'RegisterRoute',
    load: () => import('./account/RegisterRoute'),
  },
  {
    path: PATH.account,
    layout: { authRequired: true, mobileFooter: false, tabBar: 'account' },
    file: 'AccountRoute',
    load: () => import('./account/AccountRoute'),
  },
  {
    path: PATH.logout,
    layout: { style: 'none' },
    file: 'LogoutRoute',
    load: () => import('./account/LogoutRoute'),
  },
  { path: '*', layout: {}, file: 'NotFoundRoute', load: () => import('./site/NotFoundRoute') },
];
