import type { AdminPage } from '../staff/adminPage';

export const planPages: AdminPage[] = [];
