import {
  type Failure,
  type FreeServices,
  formatLedgerTime,
  loyaltyReviewName,
  type Remote,
  type Reward,
  serviceName,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

export interface FreeServicesCardProps {
  /** The month's push-ups, and this listing's unclaimed rewards. */
  offers: Remote<FreeServices>;
  /** Why the last claim was refused. */
  failure: Failure | null;
  /** Claims a reward, or with null the month's push-ups. */
  onClaim: (reward: Reward | null) => void;
}

function Offer({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <li>
      <Inline gap={2} justify="between">
        <div>
          <Text weight="strong">{title}</Text>
          <Text size="compact" tone="muted">
            {note}
          </Text>
        </div>
        {children}
      </Inline>
    </li>
  );
}

function noteOn({ status, paid_service_id, available_at, review_type_id }: Reward): string {
  if (status === 'withheld') return `Lý do: ${loyaltyReviewName(review_type_id).toLowerCase()}.`;
  const earned = `Thưởng khi mua ${serviceName(paid_service_id)}.`;
  return status === 'ready' ? earned : `${earned} Nhận từ ${formatLedgerTime(available_at)}.`;
}

function Offers({ offers, onClaim }: FreeServicesCardProps) {
  if (offers.status === 'loading') return <Skeleton shape="control" />;
  if (offers.status === 'error') {
    return <ErrorState level={3} failure={offers.failure} onRetry={offers.retry} />;
  }

  const { monthly_push_ups: monthly, rewards } = offers.data;
  if (monthly.count === 0 && rewards.length === 0) {
    return (
      <Text tone="muted">
        Chưa có quà nào. Mua từ VIP 2 trở lên bằng tài khoản chính, bạn được tặng thêm ngày VIP. Từ
        hạng Đồng, mỗi tháng bạn có lượt đẩy tin miễn phí.
      </Text>
    );
  }

  return (
    <Stack as="ul" gap={3}>
      {monthly.count > 0 && (
        <Offer title={`${monthly.count} lượt đẩy tin`} note="Quà tháng này theo hạng của bạn.">
          {monthly.is_claimed ? (
            <Badge tone="brand">Đã nhận</Badge>
          ) : (
            <Button variant="soft" onPress={() => onClaim(null)}>
              Nhận lượt đẩy
            </Button>
          )}
        </Offer>
      )}
      {rewards.map((reward) => (
        <Offer
          key={reward.id}
          title={`${reward.days} ngày ${serviceName(reward.service_id)}`}
          note={noteOn(reward)}
        >
          {reward.status === 'ready' && (
            <Button variant="soft" onPress={() => onClaim(reward)}>
              Nhận thưởng
            </Button>
          )}
          {reward.status === 'upcoming' && <Badge tone="info">Sắp có</Badge>}
          {reward.status === 'withheld' && <Badge tone="caution">Không được nhận</Badge>}
        </Offer>
      ))}
    </Stack>
  );
}

export function FreeServicesCard(props: FreeServicesCardProps) {
  return (
    <Card as="section">
      <Stack gap={3}>
        <Heading level={2}>Quà tặng</Heading>
        {props.failure && <Alert tone="critical">{props.failure.message}</Alert>}
        <Offers {...props} />
      </Stack>
    </Card>
  );
}
