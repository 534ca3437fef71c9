import { formatNumber } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Inline } from '../Inline/Inline';
import { Text } from '../Text/Text';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import { bulkBar } from './controls.css';

/** It comes after the table, so that no row moves under the finger when it appears. */
export function BulkBar({ count, children }: { count: number; children: ReactNode }) {
  const tally = `Đã chọn ${formatNumber(count)} mục`;

  return (
    <>
      <VisuallyHidden role="status">{count > 0 && tally}</VisuallyHidden>
      {count > 0 && (
        <section className={bulkBar} aria-label="Thao tác với các mục đã chọn">
          <Text weight="strong">{tally}</Text>
          <Inline gap={2}>{children}</Inline>
        </section>
      )}
    </>
  );
}
