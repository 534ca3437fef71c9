import type { AdminPage } from '../staff/adminPage';

export const editorialPages: AdminPage[] = [];
