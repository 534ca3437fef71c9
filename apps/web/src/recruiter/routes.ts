import type { Route } from '../shell/route';

export const recruiterRoutes: Route[] = [];
