import { formatNumber, PATH, ROLE_NAME, type StaffRole, type WaitingWork } from '@chophien/domain';
import { Menu } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AppShell } from '../../../components/AppShell/AppShell';
import { Logo } from '../../../components/Logo/Logo';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Badge } from '../../../primitives/Badge/Badge';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { Dropdown } from '../../../primitives/Dropdown/Dropdown';
import { Inline } from '../../../primitives/Inline/Inline';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { desktopOnly, mobileOnly } from '../../../theme/visibility.css';
import * as styles from './AdminFrame.css';
import { AdminNavigation } from './AdminNavigation';

export interface AdminFrameProps {
  /** The site's name, from its settings. */
  siteName?: string;
  /** Who is at work. The role decides which pages the menu has. */
  staff: { full_name: string; avatar_url: string | null; role: StaffRole };
  /** The current page, from `ADMIN_PATH`. */
  path: string;
  /** The counts beside the queues, once they are known. */
  work?: WaitingWork;
  /** The page, in its `AdminSheet`. */
  children: ReactNode;
}

const accountLinks = () => [
  { label: 'Về trang chủ', url: PATH.home },
  { label: 'Tài khoản', url: PATH.account },
  { label: 'Đăng xuất', url: PATH.logout },
];

function PhoneMenu({ staff, path, work }: Omit<AdminFrameProps, 'children'>) {
  const [isOpen, setOpen] = useState(false);
  const waiting = Object.values(work ?? {}).reduce((sum, count = 0) => sum + count, 0);

  return (
    <div className={mobileOnly}>
      <Button variant="outline" icon={Menu} expanded={isOpen} onPress={() => setOpen(true)}>
        <span className={styles.menuLabel}>Quản trị</span>
        {waiting > 0 && (
          <Badge tone="caution">
            {waiting > 99 ? '99+' : formatNumber(waiting)}
            <VisuallyHidden> việc đang chờ</VisuallyHidden>
          </Badge>
        )}
      </Button>
      {isOpen && (
        <BottomSheet title="Quản trị" onClose={() => setOpen(false)}>
          <nav aria-label="Các trang quản trị">
            <AdminNavigation
              role={staff.role}
              path={path}
              work={work}
              onFollow={() => setOpen(false)}
            />
            <p className={styles.groupTitle}>{`${staff.full_name} · ${ROLE_NAME[staff.role]}`}</p>
            <LinkList items={accountLinks()} />
          </nav>
        </BottomSheet>
      )}
    </div>
  );
}

export function AdminFrame({ children, ...props }: AdminFrameProps) {
  const { siteName, staff, path, work } = props;

  const header = (
    <>
      <header className={styles.bar}>
        <Logo name={siteName} />
        <PhoneMenu {...props} />
        <div className={desktopOnly}>
          <Inline gap={2}>
            <Badge tone="brand">{ROLE_NAME[staff.role]}</Badge>
            <Dropdown
              placement="end"
              label={
                <>
                  <Avatar name={staff.full_name} src={staff.avatar_url} size="small" />
                  <Text as="span" size="compact" weight="strong">
                    {staff.full_name}
                  </Text>
                </>
              }
            >
              <LinkList items={accountLinks()} />
            </Dropdown>
          </Inline>
        </div>
      </header>
      <nav aria-label="Quản trị" className={`${styles.side} ${desktopOnly}`}>
        <AdminNavigation role={staff.role} path={path} work={work} />
      </nav>
    </>
  );

  return (
    <AppShell header={header}>
      <div className={styles.content}>{children}</div>
    </AppShell>
  );
}
