import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const servicePages: AdminPage[] = [
  { path: ADMIN_PATH.prices, load: () => import('./PricesRoute') },
];
