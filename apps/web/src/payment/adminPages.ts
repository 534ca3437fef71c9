import type { AdminPage } from '../staff/adminPage';

export const paymentPages: AdminPage[] = [];
