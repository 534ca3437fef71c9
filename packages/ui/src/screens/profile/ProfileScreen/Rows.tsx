import type { Remote } from '@chophien/domain';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './ProfileScreen.css';

interface RowsProps {
  title: string;
  more?: { label: string; url: string };
  children: ReactNode;
}

export function Rows({ title, more, children }: RowsProps) {
  return (
    <Card>
      <Section title={title} size="small" more={more}>
        <ul className={styles.rows}>{children}</ul>
      </Section>
    </Card>
  );
}

interface RowProps {
  icon: LucideIcon;
  title: string;
  badge?: ReactNode;
  detail: string;
  /** Its actions. */
  children?: ReactNode;
}

export function Row({ icon, title, badge, detail, children }: RowProps) {
  return (
    <li className={styles.row}>
      <span className={styles.symbol}>
        <Icon of={icon} />
      </span>
      <div className={styles.content}>
        <div className={styles.words}>
          <Inline gap={2}>
            <Text weight="strong">{title}</Text>
            {badge}
          </Inline>
          <Text size="compact" tone="muted">
            {detail}
          </Text>
        </div>
        {children && <Inline gap={1}>{children}</Inline>}
      </div>
    </li>
  );
}

/** A short verb on a button, and its object for those who hear it out of its row. */
export function Verb({ of, children }: { of: string; children: string }) {
  return (
    <>
      {children} <VisuallyHidden>{of}</VisuallyHidden>
    </>
  );
}

interface PendingRowProps {
  remote: Exclude<Remote<unknown>, { status: 'ready' }>;
  what: string;
}

export function PendingRow({ remote, what }: PendingRowProps) {
  return (
    <li className={styles.row}>
      <div className={styles.words}>
        {remote.status === 'loading' ? (
          <>
            <VisuallyHidden role="status">Đang tải {what}</VisuallyHidden>
            <Skeleton width="short" />
            <Skeleton width="half" />
          </>
        ) : (
          <Alert
            tone="critical"
            action={
              <Button variant="outline" onPress={remote.retry}>
                <Verb of={what}>Thử lại</Verb>
              </Button>
            }
          >
            Không tải được {what}. {remote.failure.message}
          </Alert>
        )}
      </div>
    </li>
  );
}
