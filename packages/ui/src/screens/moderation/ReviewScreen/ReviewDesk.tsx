import {
  LISTING_STATUS_TEXT,
  type ListingReview,
  listingAllows,
  type ReviewQueue,
} from '@chophien/domain';
import { useEffect, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Stack } from '../../../primitives/Stack/Stack';
import { DecisionBar } from './DecisionBar';
import { Findings } from './Findings';
import type { ReviewScreenProps } from './props';
import { RejectDialog } from './RejectDialog';
import { ReviewedListing } from './ReviewedListing';
import { SellerCard } from './SellerCard';

interface ReviewDeskProps extends Omit<ReviewScreenProps, 'queue'> {
  review: ListingReview;
  queue: ReviewQueue;
}

/** Longer than a double press, whose second half would approve the next listing unread. */
const GLANCE_MS = 500;

function useGlance(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), GLANCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isOver;
}

function offersOf({ status }: ListingReview) {
  if (status === 'waiting') return 'review';
  return listingAllows(status, 'reject') ? 'takeDown' : 'nothing';
}

/** One listing. Give it the listing's id as its key. */
export function ReviewDesk({ review, queue, onOpen, onApprove, onReject }: ReviewDeskProps) {
  const hasGlanced = useGlance();
  const [readVersion, setReadVersion] = useState(review.version);
  // As it was when the dialog opened: a fresh answer must not turn a rejection into a take-down.
  const [rejecting, setRejecting] = useState<ListingReview | null>(null);
  const { busy, attempt } = useAttempt();

  const offers = offersOf(review);
  const isRead = readVersion === review.version;
  const opener = (id: number | null) => (id === null ? undefined : () => onOpen(id));
  const acknowledge = (
    <Button variant="outline" onPress={() => setReadVersion(review.version)}>
      Đã đọc bản mới
    </Button>
  );

  return (
    <>
      {offers !== 'review' && (
        <Alert tone="info">
          {`Tin này không chờ duyệt. Trạng thái hiện tại: ${LISTING_STATUS_TEXT[review.status].toLowerCase()}.`}
        </Alert>
      )}
      {!isRead && (
        <Alert tone="caution" action={acknowledge}>
          Người đăng vừa sửa tin này. Bạn hãy đọc lại trước khi quyết định.
        </Alert>
      )}
      <Columns layout="aside" gap={4}>
        <ReviewedListing review={review} />
        <Stack gap={4}>
          <Findings review={review} />
          <SellerCard seller={review.seller} />
        </Stack>
      </Columns>
      <DecisionBar
        {...{ offers, busy }}
        previous={opener(queue.previous_id)}
        next={opener(queue.next_id)}
        approve={
          offers === 'review' && isRead && hasGlanced
            ? () => attempt(() => onApprove(review))
            : undefined
        }
        reject={offers !== 'nothing' && isRead ? () => setRejecting(review) : undefined}
      />
      {rejecting && (
        <RejectDialog
          review={rejecting}
          onReject={(reason) => onReject(rejecting, reason)}
          onClose={() => setRejecting(null)}
        />
      )}
    </>
  );
}
