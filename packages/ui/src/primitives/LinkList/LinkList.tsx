import type { MenuItem } from '@chophien/domain';
import { Check, ChevronRight, type LucideIcon } from 'lucide-react';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './LinkList.css';

export interface LinkListItem extends MenuItem {
  icon?: LucideIcon;
  /** A count or a value at the end of the row. */
  detail?: string;
  /** Ticks the choice that is in force. */
  current?: boolean;
}

export interface LinkListProps {
  /** One row each. */
  items: readonly LinkListItem[];
  /** `large` rows end in an arrow, for a page that is itself a menu. */
  size?: 'compact' | 'large';
}

export function LinkList({ items, size = 'compact' }: LinkListProps) {
  return (
    <ul>
      {items.map(({ label, url, icon, detail, current }) => (
        <li key={url}>
          <Anchor href={url} className={styles.link({ size })} aria-current={current || undefined}>
            {icon && <Icon of={icon} />}
            <span className={styles.label}>{label}</span>
            {detail && <span className={styles.detail}>{detail}</span>}
            {current && <Icon of={Check} size="small" />}
            {size === 'large' && <Icon of={ChevronRight} size="small" />}
          </Anchor>
        </li>
      ))}
    </ul>
  );
}
