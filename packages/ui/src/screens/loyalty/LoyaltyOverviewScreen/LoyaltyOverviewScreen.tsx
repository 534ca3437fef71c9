import {
  DONG_PER_POINT,
  dataOf,
  formatExactPrice,
  formatPoints,
  type LoyaltyStanding,
  PATH,
  type Remote,
  rankDiscountPercent,
} from '@chophien/domain';
import { Gift } from 'lucide-react';
import { Figures } from '../../../components/Figures/Figures';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { LoyaltyPage } from '../LoyaltyPage/LoyaltyPage';
import { PointsDebt } from '../LoyaltyPage/PointsDebt';
import { RankTable } from '../LoyaltyPage/RankTable';
import { RankProgress } from './RankProgress';

export interface LoyaltyOverviewScreenProps {
  /** The user's rank, points and spend. */
  standing: Remote<LoyaltyStanding>;
}

function Standing({ standing }: { standing?: LoyaltyStanding }) {
  return (
    <>
      <Card as="section">
        {standing ? (
          <RankProgress standing={standing} />
        ) : (
          <Stack gap={2}>
            <VisuallyHidden role="status">Đang tải hạng của bạn</VisuallyHidden>
            <Skeleton width="short" />
            <Skeleton width="long" />
            <Skeleton />
            <Skeleton width="half" />
          </Stack>
        )}
      </Card>
      <Figures
        items={[
          {
            label: 'Điểm hiện có',
            value: standing && formatPoints(standing.points),
            hint: `${formatExactPrice(DONG_PER_POINT)} được 1 điểm`,
          },
          {
            label: 'Ưu đãi của hạng',
            value: standing && `${rankDiscountPercent(standing.user_type_id)}%`,
            hint: 'Tự trừ khi mua',
          },
        ]}
      />
      <PointsDebt points={standing?.points} />
      <Inline gap={2}>
        <ButtonLink href={PATH.exchangePoints} icon={Gift}>
          Đổi điểm lấy quà
        </ButtonLink>
        <ButtonLink href={PATH.myListings} variant="outline">
          Mua dịch vụ
        </ButtonLink>
      </Inline>
    </>
  );
}

export function LoyaltyOverviewScreen({ standing }: LoyaltyOverviewScreenProps) {
  return (
    <LoyaltyPage title="Hạng và điểm thưởng" path={PATH.loyalty}>
      {standing.status === 'error' ? (
        <ErrorState
          title="Không tải được hạng của bạn"
          failure={standing.failure}
          onRetry={standing.retry}
        />
      ) : (
        <Standing standing={dataOf(standing)} />
      )}
      <RankTable current={dataOf(standing)?.user_type_id} />
    </LoyaltyPage>
  );
}
