import {
  type Allowances,
  formatDate,
  formatNumber,
  type MemberPlan,
  type Membership,
  PATH,
  type Remote,
} from '@chophien/domain';
import { PackageOpen } from 'lucide-react';
import { Figures } from '../../../components/Figures/Figures';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PlanCard } from './PlanCard';
import * as styles from './PlansScreen.css';

const TERMS = [
  'Giá đã gồm VAT. Ưu đãi theo hạng và mã giảm giá được trừ khi bạn thanh toán.',
  'Gói không tự gia hạn. Tin, lượt đẩy và ngày VIP chưa dùng sẽ hết khi gói kết thúc.',
  'Mua lại gói đang dùng thì kỳ mới nối tiếp ngay sau kỳ hiện tại.',
  'Để dùng ngày VIP, bạn mở trang mua dịch vụ của một tin. Lượt đẩy dùng được cho mọi tin.',
];

export interface PlansScreenProps {
  /** The plans on sale. */
  plans: Remote<{ items: readonly MemberPlan[] }>;
  /** The visitor's own plans, and what is left to spend. Absent for a guest. */
  own?: { memberships: readonly Membership[]; allowances: Allowances };
}

function Plans({ plans }: PlansScreenProps) {
  if (plans.status === 'error') {
    return (
      <ErrorState title="Không tải được các gói" failure={plans.failure} onRetry={plans.retry} />
    );
  }
  if (plans.status === 'loading') {
    return (
      <div className={styles.plans}>
        {[1, 2, 3].map((place) => (
          <Card key={place}>
            <Stack gap={6}>
              <Skeleton width="half" />
              <Skeleton width="long" />
              <Skeleton />
              <Skeleton />
              <Skeleton shape="control" />
            </Stack>
          </Card>
        ))}
      </div>
    );
  }
  if (plans.data.items.length === 0) {
    return (
      <EmptyState
        icon={PackageOpen}
        title="Hiện chưa có gói nào"
        action={<ButtonLink href={PATH.myListings}>Quản lý tin đăng</ButtonLink>}
      >
        Bạn vẫn mua được VIP và lượt đẩy cho từng tin.
      </EmptyState>
    );
  }
  return (
    <ul className={styles.plans}>
      {plans.data.items.map((plan) => (
        <PlanCard key={plan.id} plan={plan} />
      ))}
    </ul>
  );
}

function OwnPlans({ memberships, allowances }: NonNullable<PlansScreenProps['own']>) {
  return (
    <Stack as="section" gap={2}>
      <Heading level={2}>Gói của bạn</Heading>
      {memberships.map(({ invoice_id, plan_id, name, starts_at, ends_at }) => (
        <Text key={`${invoice_id} ${plan_id}`}>
          {`${name}: từ ${formatDate(starts_at)} đến ${formatDate(ends_at)}`}
        </Text>
      ))}
      <Figures
        items={[
          { label: 'Tin đăng thêm còn lại', value: formatNumber(allowances.extra_listing) },
          { label: 'Lượt đẩy còn lại', value: formatNumber(allowances.push_up) },
          { label: 'Ngày VIP còn lại', value: formatNumber(allowances.vip_day) },
        ]}
      />
    </Stack>
  );
}

export function PlansScreen({ plans, own }: PlansScreenProps) {
  return (
    <Container padded>
      <Stack gap={6}>
        <Stack gap={1}>
          <Heading level={1}>Gói thành viên</Heading>
          <Text tone="muted">Thêm chỗ đăng tin, lượt đẩy và ngày VIP trong một lần mua.</Text>
        </Stack>
        <Plans plans={plans} />
        <Stack as="section" gap={2}>
          <Heading level={2}>Điều cần biết</Heading>
          <Stack as="ul" gap={3}>
            {TERMS.map((term) => (
              <Text key={term} as="li" tone="muted">
                {term}
              </Text>
            ))}
          </Stack>
        </Stack>
        {own && own.memberships.length > 0 && <OwnPlans {...own} />}
      </Stack>
    </Container>
  );
}
