import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const invoicePages: AdminPage[] = [
  { path: ADMIN_PATH.revenue, load: () => import('./RevenueRoute') },
  { path: ADMIN_PATH.invoices, load: () => import('./AdminInvoicesRoute') },
];
