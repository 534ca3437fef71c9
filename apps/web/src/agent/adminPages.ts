import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const agentPages: AdminPage[] = [
  { path: ADMIN_PATH.agents, load: () => import('./AgencyRequestsRoute') },
];
