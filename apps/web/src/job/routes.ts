import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const jobs = {
  layout: { readable: true, style: 'search' },
  module: lazyModule('JobsRoute', () => import('./JobsRoute')),
} as const;

export const jobRoutes: Route[] = [
  { path: PATH.jobs, ...jobs },
  { path: '/viec-lam/:city?/:district?', ...jobs },
];
