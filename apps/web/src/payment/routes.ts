import type { Route } from '../shell/route';

export const paymentRoutes: Route[] = [];
