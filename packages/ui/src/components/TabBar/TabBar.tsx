import { PATH } from '@chophien/domain';
import { CirclePlus, Heart, House, MessageCircle, UserRound } from 'lucide-react';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { CountedIcon } from '../CountedIcon/CountedIcon';
import * as styles from './TabBar.css';

const TABS = [
  { name: 'home', label: 'Trang chủ', icon: House },
  { name: 'favorites', label: 'Đã lưu', icon: Heart },
  { name: 'post', label: 'Đăng tin', icon: CirclePlus },
  { name: 'inbox', label: 'Tin nhắn', icon: MessageCircle },
  { name: 'account', label: 'Tài khoản', icon: UserRound },
] as const;

export type TabName = (typeof TABS)[number]['name'];

export interface TabBarProps {
  /** The tab that the page belongs to. */
  current?: TabName;
  /** How many listings are saved. */
  favoriteCount?: number;
  /** How many messages are unread. */
  unreadMessages?: number;
}

export function TabBar({ current, favoriteCount = 0, unreadMessages = 0 }: TabBarProps) {
  const counts: Partial<Record<TabName, number>> = {
    favorites: favoriteCount,
    inbox: unreadMessages,
  };

  return (
    <nav aria-label="Điều hướng chính" className={styles.bar}>
      <ul className={styles.tabs}>
        {TABS.map(({ name, label, icon }) => {
          const count = counts[name] ?? 0;
          return (
            <li key={name}>
              <Anchor
                href={PATH[name]}
                className={styles.tab}
                aria-current={name === current ? 'page' : undefined}
              >
                <CountedIcon of={icon} count={count} />
                {label}
                {count > 0 && (
                  <VisuallyHidden>{`${count} ${name === 'inbox' ? 'chưa đọc' : 'tin'}`}</VisuallyHidden>
                )}
              </Anchor>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
