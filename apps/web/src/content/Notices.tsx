import {
  getAnnouncements,
  getDashboardNotices,
  getLoginNotice,
  getNotice,
  useCall,
} from '@chophien/api';
import { dataOf, type Notice, SITE_ID } from '@chophien/domain';
import { NoticeCard, Stack } from '@chophien/ui';
import { useState } from 'react';
import { useDismissed } from './useDismissed';

function OneNotice({ notice, onDismiss }: { notice: Notice; onDismiss: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const detail = useCall(getNotice, isOpen ? { id: notice.id } : null);
  return (
    <NoticeCard
      notice={notice}
      detail={isOpen ? detail : null}
      onToggle={() => setOpen(!isOpen)}
      onDismiss={onDismiss}
    />
  );
}

/** Notices are extras: while they load or fail, the page goes on without them. */
function Notices({ notices = [] }: { notices?: Notice[] }) {
  const { dismissed, dismiss } = useDismissed();
  const shown = notices.filter(({ id }) => dismissed && !dismissed.includes(id));
  if (shown.length === 0) return null;

  function close(id: number) {
    dismiss(id);
    // The button that has the focus is about to go.
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  return (
    <Stack gap={2}>
      {shown.map((notice) => (
        <OneNotice key={notice.id} notice={notice} onDismiss={() => close(notice.id)} />
      ))}
    </Stack>
  );
}

export function LoginNotice() {
  const notice = dataOf(useCall(getLoginNotice, {}))?.notice;
  return <Notices notices={notice ? [notice] : []} />;
}

export function DashboardNotices() {
  return <Notices notices={dataOf(useCall(getDashboardNotices, {}))?.items} />;
}

export function Announcements() {
  return <Notices notices={dataOf(useCall(getAnnouncements, { site_id: SITE_ID }))?.items} />;
}
