import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const paymentPages: AdminPage[] = [
  { path: ADMIN_PATH.transfers, load: () => import('./ReceiptsRoute') },
];
