import {
  approveListing,
  getReviewQueue,
  rejectListing,
  takeDownListing,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  dataOf,
  type ListingReview,
  listingIdFromSlug,
  reviewUrl,
} from '@chophien/domain';
import { ReviewScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useSettle } from './useSettle';

const versionOf = ({ listing, version }: ListingReview) => ({ id: listing.id, version });

export function Component() {
  usePageMeta({ title: 'Duyệt tin' });
  const navigate = useNavigate();
  const refresh = useRefresh();
  const id = listingIdFromSlug(useSearchParams()[0].get('id') ?? '');
  const inputOf = (listingId: number | null) => (listingId === null ? {} : { id: listingId });
  const queue = useCall(getReviewQueue, inputOf(id));
  const settle = useSettle(() => refresh(getReviewQueue, inputOf(id)));

  const approve = useAction(approveListing);
  const reject = useAction(rejectListing);
  const takeDown = useAction(takeDownListing);

  /** A decision that went through leads to the next listing, and any other stays on this one. */
  async function decide(...[action, done, place]: Parameters<typeof settle>) {
    const { busy, failure } = await action;
    if (!busy && !failure) {
      const nextId = dataOf(queue)?.next_id ?? null;
      await navigate(nextId === null ? ADMIN_PATH.reviews : reviewUrl(nextId));
      void refresh(getReviewQueue, inputOf(nextId));
    }
    return settle(action, done, place);
  }

  function onReject(review: ListingReview, reason: string) {
    const input = { ...versionOf(review), reason };
    return review.status === 'waiting'
      ? decide(reject.run(input), 'Đã từ chối tin.', 'dialog')
      : settle(takeDown.run(input), 'Đã gỡ tin.', 'dialog');
  }

  return (
    <ReviewScreen
      queue={queue}
      onOpen={(listingId) => navigate(reviewUrl(listingId))}
      onApprove={(review) => decide(approve.run(versionOf(review)), 'Đã duyệt tin.', 'toast')}
      onReject={onReject}
    />
  );
}
