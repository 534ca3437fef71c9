import type { Route } from '../shell/route';

export const myListingRoutes: Route[] = [];
