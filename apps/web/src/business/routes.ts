import type { Route } from '../shell/route';

export const businessRoutes: Route[] = [];
