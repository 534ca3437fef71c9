import type { Route } from '../shell/route';

export const seekerRoutes: Route[] = [];
