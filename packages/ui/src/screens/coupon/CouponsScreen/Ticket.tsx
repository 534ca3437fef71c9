import {
  couponConditions,
  couponTitle,
  DAY_MS,
  formatDate,
  formatNumber,
  type OwnCoupon,
} from '@chophien/domain';
import { TicketPercent } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { CopyButton } from '../../../primitives/CopyButton/CopyButton';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './CouponsScreen.css';

const SOON_MS = 3 * DAY_MS;

function validity({ expires_at, uses_left }: OwnCoupon): string {
  const until = expires_at ? `Hạn dùng ${formatDate(expires_at)}` : 'Không có hạn dùng';
  return uses_left && uses_left > 1 ? `${until} · Còn ${formatNumber(uses_left)} lượt` : until;
}

function Standing({ coupon: { status, expires_at } }: { coupon: OwnCoupon }) {
  const left = (expires_at ? Date.parse(expires_at) : Number.POSITIVE_INFINITY) - useNow();
  if (status === 'used') return <Badge>Đã dùng</Badge>;
  if (status === 'expired') return <Badge>{left < 0 ? 'Hết hạn' : 'Đã ngừng'}</Badge>;
  return left < SOON_MS && <Badge tone="caution">Sắp hết hạn</Badge>;
}

export function Ticket({ coupon }: { coupon: OwnCoupon }) {
  const isUsable = coupon.status === 'usable';

  return (
    <li className={styles.ticket}>
      <div className={styles.stub} data-spent={!isUsable}>
        <Icon of={TicketPercent} size="huge" />
      </div>
      <div className={styles.body}>
        <div>
          <Text size="small" tone="muted">
            {coupon.name}
          </Text>
          <Heading level={2} size={3}>
            {couponTitle(coupon)}
          </Heading>
          <Text size="compact">{couponConditions(coupon)}</Text>
          <Text size="small" tone="muted">
            {validity(coupon)}
          </Text>
        </div>
        <Inline gap={2} justify="between">
          <Inline gap={1}>
            <Text weight="strong" tone={isUsable ? 'brand' : 'muted'}>
              {coupon.code}
            </Text>
            {isUsable && <CopyButton value={coupon.code} label={`Sao chép mã ${coupon.code}`} />}
          </Inline>
          <Standing coupon={coupon} />
        </Inline>
      </div>
    </li>
  );
}

export function TicketSkeleton() {
  return (
    <div className={styles.ticket}>
      <div className={styles.stub} data-spent />
      <div className={styles.body}>
        <Skeleton width="short" />
        <Skeleton width="long" />
        <Skeleton width="half" />
        <Skeleton width="short" />
      </div>
    </div>
  );
}
