import {
  ADMIN_PATH,
  countPages,
  dataOf,
  type Failure,
  formatDate,
  type LoyaltyReview,
  type LoyaltyReviewStatus,
  loyaltyReviewName,
  loyaltyReviewStatusSchema,
  mapRemote,
  type Remote,
} from '@chophien/domain';
import { Gift } from 'lucide-react';
import { useState } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Button } from '../../../primitives/Button/Button';
import { Chip } from '../../../primitives/Chip/Chip';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { ReviewDialog } from './ReviewDialog';

const STATUS_LABELS: Record<LoyaltyReviewStatus, string> = {
  unreviewed: 'Chưa xét',
  granted: 'Đủ điều kiện',
  withheld: 'Không được thưởng',
};

const COLUMNS: TableColumn<LoyaltyReview>[] = [
  { id: 'title', header: 'Tin đăng', cell: ({ url, title }) => <Link href={url}>{title}</Link> },
  { id: 'seller', header: 'Người đăng', cell: (row) => row.seller_name },
  { id: 'bought', header: 'Mua lần cuối', cell: (row) => formatDate(row.last_bought_at) },
  { id: 'left', header: 'Chưa nhận', numeric: true, cell: (row) => `${row.unclaimed_days} ngày` },
  { id: 'claimed', header: 'Đã nhận', numeric: true, cell: (row) => `${row.claimed_days} ngày` },
];

const REASON: TableColumn<LoyaltyReview> = {
  id: 'reason',
  header: 'Lý do',
  cell: (row) => loyaltyReviewName(row.review_type_id),
};

export interface LoyaltyReviewsScreenProps {
  /** This page's listings, and how many there are in all. */
  reviews: Remote<{ items: readonly LoyaltyReview[]; total: number }>;
  /** Which of them are listed. */
  status: LoyaltyReviewStatus;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Saves a listing's review. Answers why it was refused, or null. */
  onReview: (listingId: number, typeId: number) => Promise<Failure | null>;
}

function hrefOf(status: LoyaltyReviewStatus, page = 1): string {
  return `${ADMIN_PATH.loyaltyReviews}?status=${status}${page > 1 ? `&page=${page}` : ''}`;
}

export function LoyaltyReviewsScreen(props: LoyaltyReviewsScreenProps) {
  const { reviews, status, page, onReview } = props;
  const [open, setOpen] = useState<LoyaltyReview | null>(null);

  const decision: TableColumn<LoyaltyReview> = {
    id: 'decision',
    header: 'Thao tác',
    numeric: true,
    cell: (row) => (
      <Button variant="soft" onPress={() => setOpen(row)}>
        {row.has_loyalty_review ? 'Xét lại' : 'Xét thưởng'}
      </Button>
    ),
  };

  return (
    <AdminSheet
      title="Xét thưởng"
      description="Những tin được tặng ngày VIP nhờ mua dịch vụ. Tin chưa xét vẫn được nhận thưởng."
    >
      <Inline gap={2}>
        {loyaltyReviewStatusSchema.options.map((each) => (
          <Chip key={each} href={hrefOf(each)} selected={each === status}>
            {STATUS_LABELS[each]}
          </Chip>
        ))}
      </Inline>
      <DataTable
        label="Tin có thưởng"
        columns={[...COLUMNS, ...(status === 'withheld' ? [REASON] : []), decision]}
        rows={mapRemote(reviews, ({ items }) => items)}
        rowKey={(row) => row.classified_id}
        rowName={(row) => row.title}
        empty={
          page > 1 ? (
            <PastLastPage page={page} firstHref={hrefOf(status)} />
          ) : (
            <EmptyState icon={Gift} title="Chưa có tin nào ở mục này">
              Tin có thưởng khi được mua VIP 2, VIP 1, VIP S hoặc Nổi bật bằng tài khoản chính.
            </EmptyState>
          )
        }
      />
      <Pagination
        page={page}
        pageCount={countPages(dataOf(reviews)?.total ?? 0)}
        hrefOf={(number) => hrefOf(status, number)}
      />
      {open && (
        <ReviewDialog
          review={open}
          onSave={(typeId) => onReview(open.classified_id, typeId)}
          onClose={() => setOpen(null)}
        />
      )}
    </AdminSheet>
  );
}
