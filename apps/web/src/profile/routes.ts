import type { Route } from '../shell/route';

export const profileRoutes: Route[] = [];
