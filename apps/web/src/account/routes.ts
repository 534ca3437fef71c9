import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const accountRoutes: Route[] = [
  {
    path: PATH.login,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('LoginRoute', () => import('./LoginRoute')),
  },
  {
    path: PATH.register,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('RegisterRoute', () => import('./RegisterRoute')),
  },
  {
    path: PATH.forgotPassword,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('ForgotPasswordRoute', () => import('./ForgotPasswordRoute')),
  },
  {
    path: PATH.confirmEmail,
    layout: { mobileFooter: false, tabBar: 'account' },
    module: lazyModule('ConfirmEmailRoute', () => import('./ConfirmEmailRoute')),
  },
  {
    path: PATH.account,
    layout: { authRequired: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('AccountRoute', () => import('./AccountRoute')),
  },
  {
    path: PATH.logout,
    layout: { style: 'none' },
    module: lazyModule('LogoutRoute', () => import('./LogoutRoute')),
  },
];
