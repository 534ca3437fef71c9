import { dataOf } from '@chophien/domain';
import { DashboardFrame } from '@chophien/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../account/useSession';
import { DashboardNotices } from '../content/Notices';
import { useUnread } from '../inbox/useUnread';

export function Dashboard({ children }: { children: ReactNode }) {
  return (
    <DashboardFrame
      user={dataOf(useSession().self)}
      path={useLocation().pathname}
      unread={useUnread()}
      notices={<DashboardNotices />}
    >
      {children}
    </DashboardFrame>
  );
}
