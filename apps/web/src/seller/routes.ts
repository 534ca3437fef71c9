import type { Route } from '../shell/route';

export const sellerRoutes: Route[] = [];
