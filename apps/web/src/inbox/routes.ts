import type { Route } from '../shell/route';

export const inboxRoutes: Route[] = [];
