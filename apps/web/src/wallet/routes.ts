import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const walletRoutes: Route[] = [
  {
    path: PATH.transactions,
    layout,
    module: lazyModule('TransactionsRoute', () => import('./TransactionsRoute')),
  },
];
