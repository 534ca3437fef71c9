import type { Remote } from '@chophien/domain';
import type { ReactNode } from 'react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

export function PendingCard({ remote }: { remote: Remote<unknown> }) {
  if (remote.status === 'ready') return null;
  if (remote.status === 'error')
    return <ErrorState failure={remote.failure} onRetry={remote.retry} />;

  return (
    <Card>
      <VisuallyHidden role="status">Đang tải dữ liệu</VisuallyHidden>
      <Stack gap={4}>
        <Skeleton width="half" />
        <Skeleton shape="control" />
        <Skeleton width="short" />
        <Skeleton shape="control" />
      </Stack>
    </Card>
  );
}

interface BusinessSheetProps {
  title: string;
  backHref?: string;
  children: ReactNode;
}

export function BusinessSheet({ title, backHref, children }: BusinessSheetProps) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Inline gap={1} wrap={false}>
          {backHref && <BackLink href={backHref} desktopOnly />}
          <Heading level={1}>{title}</Heading>
        </Inline>
        {children}
      </Stack>
    </Container>
  );
}
