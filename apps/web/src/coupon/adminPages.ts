import type { AdminPage } from '../staff/adminPage';

export const couponPages: AdminPage[] = [];
