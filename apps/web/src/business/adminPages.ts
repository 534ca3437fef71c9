import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const businessPages: AdminPage[] = [
  { path: ADMIN_PATH.businesses, load: () => import('./BusinessesRoute') },
];
