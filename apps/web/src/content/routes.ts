import type { Route } from '../shell/route';

export const contentRoutes: Route[] = [];
