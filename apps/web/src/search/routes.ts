import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const results = {
  layout: { readable: true, style: 'search' },
  module: lazyModule('ResultsRoute', () => import('./ResultsRoute')),
} as const;

export const searchRoutes: Route[] = [
  { path: PATH.search, ...results },
  { path: '/:category/:city?/:district?', ...results },
];
