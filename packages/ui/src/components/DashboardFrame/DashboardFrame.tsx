import type { ReactNode } from 'react';
import { Avatar } from '../../primitives/Avatar/Avatar';
import { Icon } from '../../primitives/Icon/Icon';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { Text } from '../../primitives/Text/Text';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import type { HeaderUser } from '../Header/AccountMenu';
import type { Unread } from '../Header/HeaderLinks';
import { RankBadge } from '../RankBadge/RankBadge';
import { accountMenu } from './accountMenu';
import * as styles from './DashboardFrame.css';

export interface DashboardFrameProps {
  /** Who is logged in. Until that is known, a skeleton keeps the place. */
  user?: HeaderUser;
  /** The path of the page. The entry nearest above it is the current one. */
  path: string;
  /** Counts beside the inbox and the notifications. */
  unread?: Unread;
  /** The site's notices, above the screen. */
  notices?: ReactNode;
  /** The screen, with its own `Container`. */
  children: ReactNode;
}

function Identity({ user }: Pick<DashboardFrameProps, 'user'>) {
  return (
    <div className={styles.identity}>
      {user ? (
        <>
          <Avatar name={user.full_name} src={user.avatar_url} />
          <div className={styles.name}>
            <Text weight="strong" lines={1}>
              {user.full_name}
            </Text>
            <RankBadge userTypeId={user.user_type_id} />
          </div>
        </>
      ) : (
        <Skeleton width="long" />
      )}
    </div>
  );
}

export function DashboardFrame({ user, path, unread, notices, children }: DashboardFrameProps) {
  const groups = accountMenu(unread);
  const [current] = groups
    .flatMap(({ items }) => items)
    .filter(({ url }) => `${path}/`.startsWith(`${url}/`))
    .sort((a, b) => b.url.length - a.url.length);

  return (
    <div className={styles.frame}>
      <nav aria-label="Mục của tôi" className={styles.menu}>
        <Identity user={user} />
        {groups.map(({ title, items }) => (
          <div key={title}>
            <p className={styles.groupTitle}>{title}</p>
            <ul>
              {items.map((item) => (
                <li key={item.url}>
                  <Anchor
                    href={item.url}
                    className={styles.link}
                    aria-current={item === current ? 'page' : undefined}
                  >
                    {item.icon && <Icon of={item.icon} />}
                    {item.label}
                    {item.detail && <span className={styles.count}>{item.detail}</span>}
                  </Anchor>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </nav>
      <div className={styles.content}>
        <div className={styles.notices}>{notices}</div>
        {children}
      </div>
    </div>
  );
}
