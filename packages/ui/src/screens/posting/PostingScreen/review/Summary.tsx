import { Pencil } from 'lucide-react';
import { Button } from '../../../../primitives/Button/Button';
import { Text } from '../../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../../primitives/VisuallyHidden/VisuallyHidden';
import { StepCard } from '../StepCard';
import * as styles from './Summary.css';

interface SummaryProps {
  title: string;
  /** A row without a value is left out, and a long one takes the whole width. */
  rows: { label: string; value: string | undefined; long?: boolean }[];
  busy: boolean;
  onEdit: () => void;
}

export function Summary({ title, rows, busy, onEdit }: SummaryProps) {
  return (
    <StepCard
      title={title}
      action={
        <Button variant="soft" icon={Pencil} disabled={busy} onPress={onEdit}>
          Sửa<VisuallyHidden> {title.toLowerCase()}</VisuallyHidden>
        </Button>
      }
    >
      <dl className={styles.list}>
        {rows
          .filter(({ value }) => value)
          .map(({ label, value, long }) => (
            <div key={label} className={styles.row[long ? 'long' : 'short']}>
              <Text as="dt" tone="muted">
                {label}
              </Text>
              <Text as="dd" keepBreaks>
                {value}
              </Text>
            </div>
          ))}
      </dl>
    </StepCard>
  );
}
