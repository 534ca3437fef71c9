import type { AdminPage } from '../staff/adminPage';

export const staffPages: AdminPage[] = [];
