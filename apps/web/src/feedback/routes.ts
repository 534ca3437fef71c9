import type { Route } from '../shell/route';

export const feedbackRoutes: Route[] = [];
