import { PATH } from '../site/constants';

export interface NotificationsView {
  /** Counted from 1. */
  page: number;
  unreadOnly: boolean;
}

export const UNREAD_PARAMETER = 'unread';

export function notificationsUrl({ page, unreadOnly }: NotificationsView): string {
  const parts = [unreadOnly && `${UNREAD_PARAMETER}=1`, page > 1 && `page=${page}`];
  return [PATH.notifications, parts.filter(Boolean).join('&')].filter(Boolean).join('?');
}
