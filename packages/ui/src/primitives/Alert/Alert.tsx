import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import * as styles from './Alert.css';

const ICONS = { info: Info, positive: CircleCheck, caution: TriangleAlert, critical: CircleAlert };

export interface AlertProps {
  /** What kind of news it is. A `critical` one interrupts a screen reader. */
  tone: 'info' | 'positive' | 'caution' | 'critical';
  /** A button or link that deals with it. */
  action?: ReactNode;
  /** What happened, and what to do next. */
  children: ReactNode;
}

export function Alert({ tone, action, children }: AlertProps) {
  return (
    <div role={tone === 'critical' ? 'alert' : 'status'} className={styles.alert({ tone })}>
      <Icon of={ICONS[tone]} />
      <div className={styles.body}>
        <div>{children}</div>
        {action}
      </div>
    </div>
  );
}
