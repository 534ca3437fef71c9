import type { AdminPage } from '../staff/adminPage';

export const invoicePages: AdminPage[] = [];
