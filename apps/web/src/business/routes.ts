import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const businessRoutes: Route[] = [
  {
    path: PATH.createBusiness,
    layout,
    module: lazyModule('CreateBusinessRoute', () => import('./CreateBusinessRoute')),
  },
  {
    path: PATH.editBusiness,
    layout,
    module: lazyModule('MyBusinessRoute', () => import('./MyBusinessRoute')),
  },
  {
    path: `${PATH.organization}/:tax_code`,
    layout: { readable: true },
    module: lazyModule('OrganizationRoute', () => import('./OrganizationRoute')),
  },
];
