import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
} as const;

export const profileRoutes: Route[] = [
  {
    path: PATH.profile,
    layout,
    module: lazyModule('ProfileRoute', () => import('./ProfileRoute')),
  },
  {
    path: PATH.editProfile,
    layout,
    module: lazyModule('EditProfileRoute', () => import('./EditProfileRoute')),
  },
  {
    path: PATH.changePassword,
    layout,
    module: lazyModule('ChangePasswordRoute', () => import('./ChangePasswordRoute')),
  },
  {
    path: PATH.addPhone,
    layout,
    module: lazyModule('AddPhoneRoute', () => import('./AddPhoneRoute')),
  },
  {
    path: PATH.changeEmail,
    layout,
    module: lazyModule('ChangeEmailRoute', () => import('./ChangeEmailRoute')),
  },
];
