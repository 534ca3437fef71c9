import type { Route } from '../shell/route';

export const notificationRoutes: Route[] = [];
