import {
  getApplicationChoices,
  getReceivedApplication,
  getReceivedApplications,
  getUnreadApplications,
  markApplicationRead,
  setApplicationStatus,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  dataOf,
  PAGING,
  pageWindow,
  readApplicationsView,
  receivedApplicationsUrl,
} from '@chophien/domain';
import { ApplicationsScreen } from '@chophien/ui';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

export function Component() {
  usePageMeta({ title: 'Hồ sơ ứng tuyển' });
  const client = useClient();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const view = readApplicationsView(useSearchParams()[0]);
  const { id, page, ...filter } = view;
  const listed = { ...filter, ...pageWindow(page, PAGING.candidateLimit) };
  const scope = { classified_id: filter.classified_id, recruiter_id: filter.recruiter_id };
  const opened = useCall(getReceivedApplication, id ? { id } : null);

  const reload = () =>
    Promise.all([
      id && refresh(getReceivedApplication, { id }),
      refresh(getReceivedApplications, listed),
      refresh(getApplicationChoices, scope),
      refresh(getUnreadApplications, {}),
    ]);
  const change = useChange(reload);

  // If this fails it stays unread, and the next opening tries again.
  const markRead = useEffectEvent((unread: number) =>
    client.load(markApplicationRead, { id: unread }).then(reload, () => {}),
  );
  const unreadId = dataOf(opened)?.read_at === null ? id : undefined;
  useEffect(() => {
    if (unreadId) void markRead(unreadId);
  }, [unreadId]);

  return (
    <ApplicationsScreen
      applications={useCall(getReceivedApplications, listed)}
      choices={useCall(getApplicationChoices, scope)}
      view={view}
      opened={opened}
      onViewChange={(next) => void navigate(receivedApplicationsUrl(next))}
      onClose={() =>
        void navigate(receivedApplicationsUrl({ ...view, id: undefined }), { replace: true })
      }
      onMove={(moved, status) =>
        change(client.load(setApplicationStatus, { id: moved, status }), 'Đã báo cho ứng viên.')
      }
    />
  );
}
