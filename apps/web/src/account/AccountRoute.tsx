import { AccountScreen } from '@chophien/ui';
import { DashboardNotices } from '../content/Notices';
import { useMenuUnread } from '../recruiter/useMenuUnread';
import { usePageMeta } from '../shell/usePageMeta';
import { useTheme } from '../shell/useTheme';
import { useSite } from '../site/site';
import { useWallet } from '../wallet/useWallet';
import { useSession } from './useSession';
import { useStaffRole } from './useStaffRole';
import { useSwitchAccount } from './useSwitchAccount';

export function Component() {
  usePageMeta({ title: 'Tài khoản' });
  return (
    <AccountScreen
      self={useSession().self}
      wallet={useWallet()}
      staff={useStaffRole() !== null}
      config={useSite().config}
      unread={useMenuUnread()}
      notices={<DashboardNotices />}
      onSwitchAccount={useSwitchAccount()}
      {...useTheme()}
    />
  );
}
