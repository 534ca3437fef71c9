import type { Route } from '../shell/route';

export const checkoutRoutes: Route[] = [];
