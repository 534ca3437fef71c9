import type { UsualPrice } from '../listing/insightSchemas';

export const SAMPLE_PRICE_GUIDE: UsualPrice = {
  measure: 'price',
  currency: 'VND',
  low: 23_500_000,
  median: 26_000_000,
  high: 28_500_000,
  count: 34,
  basis: 'Honda Vision, đời 2021 hoặc lệch tối đa 1 năm',
};

export * from './moderationLists';
export * from './moderationReviews';
