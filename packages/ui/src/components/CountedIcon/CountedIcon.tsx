import type { LucideIcon } from 'lucide-react';
import { Icon } from '../../primitives/Icon/Icon';
import * as styles from './CountedIcon.css';

const MOST_SHOWN = 99;

export interface CountedIconProps {
  /** An icon from `lucide-react`. */
  of: LucideIcon;
  /** Shown in its corner unless it is 0. The link around it must say the count too. */
  count?: number;
}

export function CountedIcon({ of, count = 0 }: CountedIconProps) {
  return (
    <span className={styles.holder} aria-hidden>
      <Icon of={of} size="large" />
      {count > 0 && (
        <span className={styles.count}>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      )}
    </span>
  );
}
