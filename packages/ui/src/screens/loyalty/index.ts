export * from './ExchangePointsScreen/ExchangePointsScreen';
export * from './LoyaltyOverviewScreen/LoyaltyOverviewScreen';
export * from './LoyaltyQuestionsScreen/LoyaltyQuestionsScreen';
export * from './LoyaltyRulesScreen/LoyaltyRulesScreen';
export * from './PointHistoryScreen/PointHistoryScreen';
