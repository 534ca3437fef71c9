import {
  deleteNotification,
  getNotifications,
  readAllNotifications,
  readNotification,
  useAction,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  dataOf,
  decodePage,
  FAILURE_CODE,
  notificationsUrl,
  pageWindow,
  UNREAD_PARAMETER,
} from '@chophien/domain';
import { NotificationsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Announcements } from '../content/Notices';
import { useLive } from '../inbox/useLive';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';

function useChanges(newestShownId: number | undefined) {
  const { live, toasts } = useRuntime();
  const client = useClient();
  const readingAll = useAction(readAllNotifications);
  const deleting = useAction(deleteNotification);
  // The list and the header's count follow at once, even while the stream is down.
  const changed = () => live.emit({ type: 'notification' });

  return {
    readingAll: readingAll.busy,

    onRead(id: number) {
      // The user is on the way to its subject. If this fails, it merely stays unread.
      client.load(readNotification, { id }).then(changed, () => {});
    },

    async onReadAll() {
      const { failure } = await readingAll.run({ up_to_id: newestShownId });
      if (failure) toasts.show({ tone: 'critical', message: failure.message });
      else changed();
    },

    async onDelete(id: number) {
      const { failure } = await deleting.run({ id });
      // Another tab may have deleted it already.
      if (failure && failure.code !== FAILURE_CODE.notFound) return failure;
      changed();
      return null;
    },
  };
}

export function Component() {
  usePageMeta({ title: 'Thông báo' });
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const page = decodePage(query);
  const unreadOnly = query.get(UNREAD_PARAMETER) === '1';

  const input = { ...pageWindow(page), unread_only: unreadOnly };
  const notifications = useCall(getNotifications, input);
  const refresh = useRefresh();
  useLive(({ type }) => {
    if (type === 'notification' || type === 'catchUp') void refresh(getNotifications, input);
  });

  return (
    <NotificationsScreen
      {...useChanges(page === 1 ? dataOf(notifications)?.items[0]?.id : undefined)}
      notifications={notifications}
      page={page}
      unreadOnly={unreadOnly}
      announcements={<Announcements />}
      onFilter={(only) =>
        navigate(notificationsUrl({ page: 1, unreadOnly: only }), { replace: true })
      }
    />
  );
}
