import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const invoiceRoutes: Route[] = [
  {
    path: PATH.invoices,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('InvoicesRoute', () => import('./InvoicesRoute')),
  },
];
