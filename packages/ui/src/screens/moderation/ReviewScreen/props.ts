import type { ListingReview, Remote, ReviewQueue } from '@chophien/domain';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';

export interface ReviewScreenProps {
  /** The listing on show, and its place among those that wait. */
  queue: Remote<ReviewQueue>;
  /** Asks for another listing. */
  onOpen: (listingId: number) => void;
  /** Called with the version that was read. Its failure is the caller's to announce. */
  onApprove: (review: ListingReview) => Attempt;
  /** The same, to reject a waiting listing or take down an approved one. */
  onReject: (review: ListingReview, reason: string) => Attempt;
}
