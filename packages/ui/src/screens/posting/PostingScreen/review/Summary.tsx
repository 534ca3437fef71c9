import { Pencil } from 'lucide-react';
import { Fragment } from 'react';
import { Button } from '../../../../primitives/Button/Button';
import { Text } from '../../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../../primitives/VisuallyHidden/VisuallyHidden';
import { StepCard } from '../StepCard';
import { list } from './Summary.css';

interface SummaryProps {
  title: string;
  /** A row without a value is left out. */
  rows: { label: string; value: string | undefined }[];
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
      <dl className={list}>
        {rows
          .filter(({ value }) => value)
          .map(({ label, value }) => (
            <Fragment key={label}>
              <Text as="dt" tone="muted">
                {label}
              </Text>
              <Text as="dd" keepBreaks>
                {value}
              </Text>
            </Fragment>
          ))}
      </dl>
    </StepCard>
  );
}
