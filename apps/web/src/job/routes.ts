import type { Route } from '../shell/route';

export const jobRoutes: Route[] = [];
