import { dataOf, type Remote, type WalletSummary } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Avatar } from '../../primitives/Avatar/Avatar';
import { Icon } from '../../primitives/Icon/Icon';
import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import { Text } from '../../primitives/Text/Text';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import type { HeaderUser } from '../Header/AccountMenu';
import type { Unread } from '../Header/HeaderLinks';
import { RankBadge } from '../RankBadge/RankBadge';
import { accountMenu, menuPathOf } from './accountMenu';
import * as styles from './DashboardFrame.css';
import { WalletLinks } from './WalletLinks';

export interface DashboardFrameProps {
  /** Who is logged in. Until that is known, a skeleton keeps the place. */
  user?: HeaderUser;
  /** Their rank, balance and points, under their name. */
  wallet?: Remote<WalletSummary>;
  /** Adds the way to the back office. */
  staff?: boolean;
  /** The path of the page. The entry nearest above it is the current one. */
  path: string;
  /** Counts beside the inbox and the notifications. */
  unread?: Unread;
  /** The site's notices, above the screen. */
  notices?: ReactNode;
  /** The screen, with its own `Container`. */
  children: ReactNode;
}

function Identity({ user, wallet }: Pick<DashboardFrameProps, 'user' | 'wallet'>) {
  // A purchase may have changed the rank since the login.
  const latest = wallet && dataOf(wallet);

  return (
    <div className={styles.identity}>
      {user ? (
        <>
          <Avatar name={user.full_name} src={user.avatar_url} />
          <div className={styles.name}>
            <Text weight="strong" lines={1}>
              {user.full_name}
            </Text>
            <RankBadge userTypeId={(latest ?? user).user_type_id} />
          </div>
        </>
      ) : (
        <Skeleton width="long" />
      )}
    </div>
  );
}

export function DashboardFrame(props: DashboardFrameProps) {
  const { user, wallet, staff, path, unread, notices, children } = props;
  const groups = accountMenu(unread, staff);
  const [current] = groups
    .flatMap(({ items }) => items)
    .filter(({ url }) => `${menuPathOf(path)}/`.startsWith(`${url}/`))
    .sort((a, b) => b.url.length - a.url.length);

  return (
    <div className={styles.frame}>
      <nav aria-label="Mục của tôi" className={styles.menu}>
        <Identity user={user} wallet={wallet} />
        {wallet && <WalletLinks wallet={wallet} />}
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
