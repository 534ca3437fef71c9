import type { Remote } from '@chophien/domain';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

interface PendingProps {
  remote: Remote<unknown>;
  /** What is being loaded, as it reads after a verb. */
  noun: string;
  level?: 2 | 3;
}

export function Pending({ remote, noun, level = 3 }: PendingProps) {
  if (remote.status === 'error') {
    const title = `Không tải được ${noun}`;
    return <ErrorState {...{ title, level }} failure={remote.failure} onRetry={remote.retry} />;
  }

  return (
    <Stack gap={3}>
      <VisuallyHidden role="status">{`Đang tải ${noun}`}</VisuallyHidden>
      <Skeleton width="half" />
      <Skeleton width="long" />
      <Skeleton shape="control" />
    </Stack>
  );
}
