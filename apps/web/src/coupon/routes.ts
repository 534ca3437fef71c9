import type { Route } from '../shell/route';

export const couponRoutes: Route[] = [];
