export * from './LoyaltyReviewsScreen/LoyaltyReviewsScreen';
