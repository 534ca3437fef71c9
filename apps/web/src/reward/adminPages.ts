import type { AdminPage } from '../staff/adminPage';

export const rewardPages: AdminPage[] = [];
