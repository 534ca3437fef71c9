import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const paymentRoutes: Route[] = [
  {
    path: PATH.deposit,
    layout,
    module: lazyModule('DepositRoute', () => import('./DepositRoute')),
  },
  {
    path: PATH.bankPayment,
    layout,
    module: lazyModule('BankPaymentRoute', () => import('./BankPaymentRoute')),
  },
];
