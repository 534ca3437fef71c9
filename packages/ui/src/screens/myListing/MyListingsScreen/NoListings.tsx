import {
  type ListingState,
  type MyListingCounts,
  type MyListingsQuery,
  myListingsUrl,
  postForMemberUrl,
  UNDELETE_DAYS,
} from '@chophien/domain';
import { Newspaper, SearchX } from 'lucide-react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

const TEXTS: Record<ListingState, [title: string, hint: string]> = {
  active: ['Không có tin nào đang hiển thị', 'Bạn hãy gia hạn, hiện lại tin cũ hoặc đăng tin mới.'],
  waiting: ['Không có tin nào chờ duyệt', 'Phần lớn tin được hiển thị ngay sau khi đăng.'],
  rejected: ['Không có tin nào bị từ chối', 'Tin bị từ chối sẽ nằm ở đây, kèm lý do.'],
  expired: ['Không có tin nào hết hạn', 'Bạn sẽ được nhắc trước khi một tin hết hạn.'],
  hidden: ['Không có tin nào đang ẩn', 'Tin bạn ẩn, đã bán hoặc chờ thanh toán sẽ nằm ở đây.'],
  deleted: ['Không có tin nào đã xóa', `Tin đã xóa khôi phục được trong ${UNDELETE_DAYS} ngày.`],
};

interface NoListingsProps {
  query: MyListingsQuery;
  counts?: MyListingCounts | null;
}

export function NoListings({ query, counts }: NoListingsProps) {
  const { user_id, state, page } = query;
  const hasOthers = Object.values(counts ?? {}).some((count) => count > 0);
  const post = <ButtonLink href={postForMemberUrl(user_id)}>Đăng tin</ButtonLink>;

  if (page > 1) {
    return <PastLastPage page={page} firstHref={myListingsUrl({ ...query, page: 1 })} />;
  }
  if (query.q.trim() || query.website) {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy tin phù hợp"
        action={
          <ButtonLink href={myListingsUrl({ user_id, state })} variant="soft">
            Bỏ bộ lọc
          </ButtonLink>
        }
      >
        {hasOthers ? 'Có tin phù hợp ở tình trạng khác.' : 'Bạn hãy thử từ khóa hoặc trang khác.'}
      </EmptyState>
    );
  }
  if (counts && !hasOthers) {
    return (
      <EmptyState icon={Newspaper} title="Chưa có tin đăng nào" action={post}>
        Đăng tin miễn phí, rồi theo dõi lượt xem và khách liên hệ tại đây.
      </EmptyState>
    );
  }

  const [title, hint] = TEXTS[state];
  return (
    <EmptyState icon={Newspaper} title={title} action={state === 'active' && post}>
      {hint}
    </EmptyState>
  );
}
