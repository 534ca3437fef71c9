import type { Route } from '../shell/route';

export const staffRoutes: Route[] = [];
