import { ADMIN_PATH } from '@chophien/domain';
import type { AdminPage } from '../staff/adminPage';

export const editorialPages: AdminPage[] = [
  { path: ADMIN_PATH.news, load: () => import('./EditedArticlesRoute') },
  { path: ADMIN_PATH.banners, load: () => import('./EditedBannersRoute') },
  { path: ADMIN_PATH.notices, load: () => import('./EditedNoticesRoute') },
  { path: ADMIN_PATH.collections, load: () => import('./EditedCollectionsRoute') },
];
