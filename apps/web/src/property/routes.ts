import type { Route } from '../shell/route';

export const propertyRoutes: Route[] = [];
