import type { AdminPage } from '../staff/adminPage';

export const moderationPages: AdminPage[] = [];
