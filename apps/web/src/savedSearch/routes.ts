import type { Route } from '../shell/route';

export const savedSearchRoutes: Route[] = [];
