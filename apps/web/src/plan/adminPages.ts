import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const planPages: AdminPage[] = [
  { path: ADMIN_PATH.plans, load: () => import('./AdminPlansRoute') },
];
