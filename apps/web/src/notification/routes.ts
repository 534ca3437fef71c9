import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

export const notificationRoutes: Route[] = [
  {
    path: PATH.notifications,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('NotificationsRoute', () => import('./NotificationsRoute')),
  },
  {
    path: PATH.notificationSettings,
    layout: { authRequired: true, dashboard: true, mobileFooter: false, tabBar: 'account' },
    module: lazyModule('NotificationSettingsRoute', () => import('./NotificationSettingsRoute')),
  },
];
