import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const couponPages: AdminPage[] = [
  { path: ADMIN_PATH.coupons, load: () => import('./CampaignsRoute') },
];
