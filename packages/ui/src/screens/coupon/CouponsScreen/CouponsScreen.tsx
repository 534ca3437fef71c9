import {
  countPages,
  couponsUrl,
  type OwnCoupon,
  type OwnCouponStatus,
  PATH,
  type Remote,
} from '@chophien/domain';
import { TicketPercent } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './CouponsScreen.css';
import { Ticket, TicketSkeleton } from './Ticket';

export interface CouponsScreenProps {
  /** This page of the open tab. */
  coupons: Remote<{ items: readonly OwnCoupon[]; total: number }>;
  /** How many each tab holds, once that is known. */
  counts?: Record<OwnCouponStatus, number>;
  /** The open tab. */
  status: OwnCouponStatus;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Called with the tab to open. */
  onStatusChange: (status: OwnCouponStatus) => void;
}

const TABS = [
  { id: 'usable', label: 'Còn hạn' },
  { id: 'used', label: 'Đã dùng' },
  { id: 'expired', label: 'Hết hạn' },
] as const;

const NOTHING: Record<OwnCouponStatus, string> = {
  usable: 'Bạn chưa có mã giảm giá nào',
  used: 'Bạn chưa dùng mã nào',
  expired: 'Không có mã nào hết hạn',
};

function Tickets({ coupons, status, page }: CouponsScreenProps) {
  if (coupons.status === 'loading') {
    return (
      <div className={styles.tickets}>
        <VisuallyHidden role="status">Đang tải mã giảm giá</VisuallyHidden>
        <TicketSkeleton />
        <TicketSkeleton />
      </div>
    );
  }
  if (coupons.status === 'error') {
    const { failure, retry } = coupons;
    return <ErrorState title="Không tải được mã giảm giá" failure={failure} onRetry={retry} />;
  }

  const { items, total } = coupons.data;
  if (total === 0) {
    return (
      <EmptyState
        icon={TicketPercent}
        title={NOTHING[status]}
        action={status === 'usable' && <ButtonLink href={PATH.exchangePoints}>Đổi điểm</ButtonLink>}
      >
        {status === 'usable' && 'Mã từ các chương trình ưu đãi và mã bạn đổi bằng điểm sẽ ở đây.'}
      </EmptyState>
    );
  }
  return (
    <Stack gap={4}>
      <ul className={styles.tickets}>
        {items.map((coupon) => (
          <Ticket key={coupon.id} coupon={coupon} />
        ))}
      </ul>
      {items.length === 0 && <Link href={couponsUrl(status)}>Về trang đầu</Link>}
      <Pagination
        page={page}
        pageCount={countPages(total)}
        hrefOf={(to) => couponsUrl(status, to)}
      />
    </Stack>
  );
}

export function CouponsScreen(props: CouponsScreenProps) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Stack gap={1}>
          <Heading level={1}>Mã giảm giá</Heading>
          <Text tone="muted">
            Chọn hoặc nhập mã khi mua dịch vụ cho <Link href={PATH.myListings}>tin của bạn</Link>.
            Mỗi đơn dùng một mã.
          </Text>
        </Stack>
        <Tabs
          label="Tình trạng mã"
          tabs={TABS.map((tab) => ({ ...tab, count: props.counts?.[tab.id] }))}
          value={props.status}
          onChange={props.onStatusChange}
        >
          <Tickets {...props} />
        </Tabs>
      </Stack>
    </Container>
  );
}
