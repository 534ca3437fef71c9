import type { Route } from '../shell/route';

export const loyaltyRoutes: Route[] = [];
