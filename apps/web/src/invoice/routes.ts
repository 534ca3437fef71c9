import type { Route } from '../shell/route';

export const invoiceRoutes: Route[] = [];
