import { getUnreadApplications, useCall, useRefresh } from '@chophien/api';
import { dataOf } from '@chophien/domain';
import { useEffect, useRef } from 'react';
import { useSession } from '../account/useSession';
import { useUnread } from '../inbox/useUnread';

/** The counts of the account's menu: the header's, and applications that nobody has opened. */
export function useMenuUnread() {
  const unread = useUnread();
  const refresh = useRefresh();
  const received = useCall(getUnreadApplications, useSession().isAuthorized ? {} : null);

  // A new application comes with a notification.
  const { notifications } = unread;
  const seen = useRef(notifications);
  useEffect(() => {
    if (notifications > seen.current) void refresh(getUnreadApplications, {});
    seen.current = notifications;
  }, [notifications, refresh]);

  return { ...unread, applications: dataOf(received)?.total };
}
