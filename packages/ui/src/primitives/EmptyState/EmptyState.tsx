import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading } from '../Heading/Heading';
import { Icon } from '../Icon/Icon';
import { Text } from '../Text/Text';
import * as styles from './EmptyState.css';

export interface EmptyStateProps {
  /** A Lucide icon for what is missing. */
  icon?: LucideIcon;
  /** `critical` is for something that went wrong. */
  tone?: 'brand' | 'critical';
  /** What is missing, in a few words. */
  title: string;
  /** The title's place in the outline: 1 when this is the whole screen. */
  level?: 1 | 2 | 3;
  /** One or two buttons for the next step. */
  action?: ReactNode;
  /** Why it is empty, in a sentence. */
  children?: ReactNode;
}

export function EmptyState({
  icon = Inbox,
  tone = 'brand',
  level = 2,
  title,
  action,
  children,
}: EmptyStateProps) {
  return (
    <div className={styles.state}>
      <span className={styles.emblem({ tone })}>
        <Icon of={icon} size="huge" />
      </span>
      <Heading level={level} size={level === 1 ? 1 : 2}>
        {title}
      </Heading>
      {children && <Text tone="muted">{children}</Text>}
      {action && <div className={styles.actions}>{action}</div>}
    </div>
  );
}
