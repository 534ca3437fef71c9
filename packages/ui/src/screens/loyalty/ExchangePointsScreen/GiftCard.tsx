import {
  couponConditions,
  formatNumber,
  GIFT_COUPON_DAYS,
  giftTitle,
  type LoyaltyGift,
} from '@chophien/domain';
import { ArrowUpToLine, TicketPercent } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

export function giftTerms(gift: LoyaltyGift): string {
  if (gift.kind === 'push_up') return 'Đưa tin của bạn lên đầu danh sách. Không có hạn dùng.';
  return `${couponConditions(gift.terms)}. Dùng trong ${GIFT_COUPON_DAYS} ngày.`;
}

interface Props {
  gift: LoyaltyGift;
  points: number;
  onChoose: () => void;
}

export function GiftCard({ gift, points, onChoose }: Props) {
  const missing = gift.points - points;

  return (
    <Card>
      <Stack gap={2}>
        <Inline gap={2} justify="between">
          <Text as="div" tone="brand">
            <Icon of={gift.kind === 'coupon' ? TicketPercent : ArrowUpToLine} size="large" />
          </Text>
          <Badge
            tone={missing > 0 ? 'neutral' : 'brand'}
          >{`${formatNumber(gift.points)} điểm`}</Badge>
        </Inline>
        <Heading level={2} size={3}>
          {giftTitle(gift)}
        </Heading>
        <Text size="compact" tone="muted">
          {giftTerms(gift)}
        </Text>
        <Button
          variant={missing > 0 ? 'outline' : 'soft'}
          disabled={missing > 0}
          onPress={onChoose}
        >
          {missing > 0 ? `Thiếu ${formatNumber(missing)} điểm` : 'Đổi quà'}
          <VisuallyHidden>{`: ${giftTitle(gift)}`}</VisuallyHidden>
        </Button>
      </Stack>
    </Card>
  );
}
