import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const rewardPages: AdminPage[] = [
  { path: ADMIN_PATH.loyaltyReviews, load: () => import('./LoyaltyReviewsRoute') },
];
