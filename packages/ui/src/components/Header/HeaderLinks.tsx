import { PATH } from '@chophien/domain';
import { Bell, Heart, type LucideIcon, MessageCircle } from 'lucide-react';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import { CountedIcon } from '../CountedIcon/CountedIcon';
import * as styles from './Header.css';

export interface Unread {
  messages: number;
  notifications: number;
  /** Shown only in the account’s menu. */
  applications?: number;
}

interface IconLinkProps {
  href: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  /** What is counted. */
  unit: string;
}

function IconLink({ href, icon, label, count = 0, unit }: IconLinkProps) {
  return (
    <Anchor href={href} className={styles.link}>
      <CountedIcon of={icon} count={count} />
      <VisuallyHidden>{count > 0 ? `${label}: ${count} ${unit}` : label}</VisuallyHidden>
    </Anchor>
  );
}

export function HeaderLinks({ favoriteCount, unread }: { favoriteCount: number; unread?: Unread }) {
  return (
    <div className={styles.icons}>
      <div className={styles.wide}>
        <IconLink
          href={PATH.favorites}
          icon={Heart}
          label="Tin đã lưu"
          count={favoriteCount}
          unit="tin"
        />
        <IconLink
          href={PATH.inbox}
          icon={MessageCircle}
          label="Tin nhắn"
          count={unread?.messages}
          unit="chưa đọc"
        />
      </div>
      <IconLink
        href={PATH.notifications}
        icon={Bell}
        label="Thông báo"
        count={unread?.notifications}
        unit="chưa đọc"
      />
    </div>
  );
}
