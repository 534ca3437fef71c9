import { formatNumber, type StaffRole, type WaitingWork } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './AdminFrame.css';
import { adminMenu } from './adminMenu';

interface AdminNavigationProps {
  role: StaffRole;
  path: string;
  work?: WaitingWork;
  onFollow?: () => void;
}

export function AdminNavigation({ role, path, work, onFollow }: AdminNavigationProps) {
  return adminMenu(role, work).map(({ title = '', items }) => (
    <div key={title}>
      {title && <p className={styles.groupTitle}>{title}</p>}
      <ul>
        {items.map(({ label, url, icon, waiting = 0 }) => (
          <li key={url}>
            <Anchor
              href={url}
              className={styles.link}
              aria-current={url === path ? 'page' : undefined}
              onClick={onFollow}
            >
              <Icon of={icon} />
              {label}
              {waiting > 0 && (
                <Badge tone="caution">
                  {formatNumber(waiting)}
                  <VisuallyHidden> đang chờ</VisuallyHidden>
                </Badge>
              )}
            </Anchor>
          </li>
        ))}
      </ul>
    </div>
  ));
}
