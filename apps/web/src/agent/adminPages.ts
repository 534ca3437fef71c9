import type { AdminPage } from '../staff/adminPage';

export const agentPages: AdminPage[] = [];
