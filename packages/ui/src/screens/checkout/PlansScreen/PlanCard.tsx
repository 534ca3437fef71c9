import { buyPlanUrl, formatExactPrice, formatNumber, type MemberPlan } from '@chophien/domain';
import { Check } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { price } from './PlansScreen.css';

export function PlanCard({ plan }: { plan: MemberPlan }) {
  const contents = [
    { count: plan.extra_listings, what: 'tin đăng ngoài số tin miễn phí' },
    { count: plan.push_ups, what: 'lượt đẩy tin' },
    { count: plan.vip_days, what: 'ngày VIP cho tin bạn chọn' },
  ].filter(({ count }) => count > 0);

  return (
    <Card as="li">
      <Stack gap={4}>
        <Stack gap={1}>
          <Inline gap={2} justify="between">
            <Heading level={2}>{plan.name}</Heading>
            {plan.is_recommended && <Badge tone="vip">Nên chọn</Badge>}
          </Inline>
          <Text size="compact" tone="muted">
            {plan.description}
          </Text>
        </Stack>
        <Text tone="muted">
          <span className={price}>{formatExactPrice(plan.price)}</span>
          {` / ${plan.days} ngày`}
        </Text>
        <Stack as="ul" gap={2}>
          {contents.map(({ count, what }) => (
            <li key={what}>
              <Inline gap={2} wrap={false}>
                <Text as="span" tone="brand">
                  <Icon of={Check} size="small" />
                </Text>
                <Text>
                  <Text as="span" weight="strong">
                    {formatNumber(count)}
                  </Text>{' '}
                  {what}
                </Text>
              </Inline>
            </li>
          ))}
        </Stack>
        <ButtonLink href={buyPlanUrl(plan.id)} variant={plan.is_recommended ? 'filled' : 'soft'}>
          {`Mua ${plan.name}`}
        </ButtonLink>
      </Stack>
    </Card>
  );
}
