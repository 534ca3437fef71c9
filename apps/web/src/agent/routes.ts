import type { Route } from '../shell/route';

export const agentRoutes: Route[] = [];
