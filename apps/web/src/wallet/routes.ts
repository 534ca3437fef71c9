import type { Route } from '../shell/route';

export const walletRoutes: Route[] = [];
