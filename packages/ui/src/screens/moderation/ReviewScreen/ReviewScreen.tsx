import { ADMIN_PATH, dataOf, FAILURE_CODE, formatNumber, type ReviewQueue } from '@chophien/domain';
import { CircleCheck, FileSearch, Search } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Columns } from '../../../primitives/Columns/Columns';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { CardSkeleton } from '../parts/WorkList';
import { OpenDialog } from './OpenDialog';
import type { ReviewScreenProps } from './props';
import { ReviewDesk } from './ReviewDesk';

export type { ReviewScreenProps };

function placeOf({ review, total, ahead }: ReviewQueue): string {
  if (review?.status === 'waiting')
    return `Tin thứ ${formatNumber(ahead + 1)} trong ${formatNumber(total)} tin chờ duyệt.`;
  return total > 0 ? `Còn ${formatNumber(total)} tin chờ duyệt.` : 'Không còn tin nào chờ duyệt.';
}

function Queue({ queue, ...actions }: ReviewScreenProps) {
  if (queue.status === 'loading') {
    return (
      <Columns layout="aside" gap={4}>
        <CardSkeleton />
        <CardSkeleton />
      </Columns>
    );
  }
  if (queue.status === 'error') {
    if (queue.failure.code !== FAILURE_CODE.notFound)
      return <ErrorState failure={queue.failure} onRetry={queue.retry} />;
    return (
      <EmptyState
        icon={FileSearch}
        title="Không tìm thấy tin này"
        action={<ButtonLink href={ADMIN_PATH.reviews}>Xem tin chờ duyệt</ButtonLink>}
      >
        Bạn hãy kiểm tra lại mã tin hoặc đường dẫn.
      </EmptyState>
    );
  }

  const { review } = queue.data;
  if (review)
    return <ReviewDesk key={review.listing.id} review={review} queue={queue.data} {...actions} />;
  return (
    <EmptyState icon={CircleCheck} title="Đã duyệt hết">
      Tin có từ cấm, trùng nội dung, dùng ảnh của người khác hoặc có giá bất thường sẽ chờ ở đây.
    </EmptyState>
  );
}

export function ReviewScreen(props: ReviewScreenProps) {
  const [isAsking, setAsking] = useState(false);
  const queue = dataOf(props.queue);
  const place = props.queue.status === 'loading' ? 'Đang tải tin.' : queue && placeOf(queue);

  return (
    <AdminSheet
      title="Duyệt tin"
      description={place}
      actions={
        <Button variant="outline" icon={Search} onPress={() => setAsking(true)}>
          Mở tin theo mã
        </Button>
      }
    >
      <VisuallyHidden role="status">{queue?.review?.listing.title ?? place}</VisuallyHidden>
      <Queue {...props} />
      {isAsking && <OpenDialog onOpen={props.onOpen} onClose={() => setAsking(false)} />}
    </AdminSheet>
  );
}
