import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from './adminPage';

export const staffPages: AdminPage[] = [
  { path: ADMIN_PATH.overview, load: () => import('./AdminOverviewRoute') },
  { path: ADMIN_PATH.users, load: () => import('./ManagedUsersRoute') },
  { path: ADMIN_PATH.audit, load: () => import('./AuditLogRoute') },
];
