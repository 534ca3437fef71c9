import { type AuditEntry, formatMoment } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

/** Longer details than this open in a dialog, so that rows stay low. */
const LONGEST_IN_ROW = 120;

export const actorNameOf = ({ actor }: AuditEntry) => actor?.name ?? 'Dòng lệnh máy chủ';

export function EntryDetails({ entry }: { entry: AuditEntry }) {
  const [isOpen, setOpen] = useState(false);
  const line = entry.details.map(({ label, value }) => `${label}: ${value}`).join(' · ');
  if (line.length <= LONGEST_IN_ROW)
    return (
      <Text as="span" size="compact" tone="muted">
        {line || 'Không có'}
      </Text>
    );

  return (
    <>
      <Button variant="soft" onPress={() => setOpen(true)}>
        Xem chi tiết<VisuallyHidden>{`: ${entry.action}`}</VisuallyHidden>
      </Button>
      {isOpen && (
        <Dialog title={entry.action} onClose={() => setOpen(false)}>
          <Stack gap={3}>
            <Text tone="muted">{`${actorNameOf(entry)}, lúc ${formatMoment(entry.created_at)}`}</Text>
            {entry.details.map(({ label, value }) => (
              <dl key={label + value}>
                <Text as="dt" size="small" tone="muted">
                  {label}
                </Text>
                <Text as="dd" keepBreaks>
                  {value}
                </Text>
              </dl>
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
