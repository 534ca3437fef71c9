import type { AdminPage } from '../staff/adminPage';

export const servicePages: AdminPage[] = [];
