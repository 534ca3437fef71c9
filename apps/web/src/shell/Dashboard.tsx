import { dataOf, PATH } from '@chophien/domain';
import { DashboardFrame } from '@chophien/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../account/useSession';
import { useStaffRole } from '../account/useStaffRole';
import { DashboardNotices } from '../content/Notices';
import { useMenuUnread } from '../recruiter/useMenuUnread';
import { useWallet } from '../wallet/useWallet';

export function Dashboard({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();

  return (
    <DashboardFrame
      user={dataOf(useSession().self)}
      wallet={useWallet()}
      staff={useStaffRole() !== null}
      path={pathname}
      unread={useMenuUnread()}
      notices={pathname === PATH.profile && <DashboardNotices />}
    >
      {children}
    </DashboardFrame>
  );
}
