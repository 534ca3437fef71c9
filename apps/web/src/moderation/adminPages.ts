import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const moderationPages: AdminPage[] = [
  { path: ADMIN_PATH.reviews, load: () => import('./ReviewRoute') },
  { path: ADMIN_PATH.reports, load: () => import('./ReportsRoute') },
  { path: ADMIN_PATH.streets, load: () => import('./ProposedStreetsRoute') },
  { path: ADMIN_PATH.feedback, load: () => import('./ReceivedFeedbackRoute') },
  { path: ADMIN_PATH.bannedWords, load: () => import('./BannedWordsRoute') },
];
