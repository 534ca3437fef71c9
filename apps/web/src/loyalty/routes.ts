import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const loyaltyRoutes: Route[] = [
  {
    path: PATH.loyalty,
    layout,
    module: lazyModule('LoyaltyOverviewRoute', () => import('./LoyaltyOverviewRoute')),
  },
  {
    path: PATH.exchangePoints,
    layout,
    module: lazyModule('ExchangePointsRoute', () => import('./ExchangePointsRoute')),
  },
  {
    path: PATH.loyaltyPoints,
    layout,
    module: lazyModule('PointHistoryRoute', () => import('./PointHistoryRoute')),
  },
  {
    path: PATH.loyaltyRules,
    layout,
    module: lazyModule('LoyaltyRulesRoute', () => import('./LoyaltyRulesRoute')),
  },
  {
    path: PATH.loyaltyQuestions,
    layout,
    module: lazyModule('LoyaltyQuestionsRoute', () => import('./LoyaltyQuestionsRoute')),
  },
];
