import type { AdminPage } from '../staff/adminPage';

export const businessPages: AdminPage[] = [];
