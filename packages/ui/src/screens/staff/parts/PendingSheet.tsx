import { FAILURE_CODE, type Remote } from '@chophien/domain';
import { SearchX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { AdminSheet } from '../AdminSheet/AdminSheet';

interface PendingSheetProps {
  title: string;
  /** The list that it belongs to. */
  listHref: string;
  remote: Exclude<Remote<unknown>, { status: 'ready' }>;
}

function Content({ title, listHref, remote }: PendingSheetProps) {
  if (remote.status === 'loading') {
    return (
      <Card>
        <VisuallyHidden role="status">Đang tải dữ liệu</VisuallyHidden>
        <Stack gap={4}>
          <Skeleton width="short" />
          <Skeleton shape="control" />
          <Skeleton width="short" />
          <Skeleton shape="control" />
          <Skeleton width="long" />
        </Stack>
      </Card>
    );
  }
  if (remote.failure.code !== FAILURE_CODE.notFound)
    return <ErrorState failure={remote.failure} onRetry={remote.retry} />;
  return (
    <EmptyState
      icon={SearchX}
      title={`Không tìm thấy ${title.toLowerCase()} này`}
      action={<ButtonLink href={listHref}>Về danh sách</ButtonLink>}
    >
      Có thể dữ liệu đã bị xóa, hoặc địa chỉ không đúng.
    </EmptyState>
  );
}

/** The page of one thing while that loads, or when it could not be loaded. */
export function PendingSheet(props: PendingSheetProps) {
  return (
    <AdminSheet title={props.title} backHref={props.listHref}>
      <Content {...props} />
    </AdminSheet>
  );
}
