import { dataOf, formatPoints, type LoyaltyGift, PATH, type Remote } from '@chophien/domain';
import { Figures } from '../../../components/Figures/Figures';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { LoyaltyPage } from '../LoyaltyPage/LoyaltyPage';
import { PointsDebt } from '../LoyaltyPage/PointsDebt';
import { ExchangeDialog, type ExchangeState } from './ExchangeDialog';
import { GiftCard } from './GiftCard';

export interface ExchangePointsScreenProps {
  /** The user's points, and what points buy. */
  offer: Remote<{ points: number; gifts: readonly LoyaltyGift[] }>;
  /** The gift that was picked, and how its exchange stands. */
  exchange?: ExchangeState;
  /** Called with the gift that was picked. */
  onChoose: (gift: LoyaltyGift) => void;
  /** Called once the user has seen what is left, and agreed. */
  onConfirm: () => void;
  /** Called when the question or its result is closed. */
  onClose: () => void;
}

const SKELETONS = [1, 2, 3, 4, 5, 6];

function Gifts({ offer, onChoose }: ExchangePointsScreenProps) {
  if (offer.status === 'error') {
    return <ErrorState title="Không tải được quà" failure={offer.failure} onRetry={offer.retry} />;
  }
  const data = dataOf(offer);
  const balance = {
    label: 'Điểm hiện có',
    value: data && formatPoints(data.points),
    hint: 'Điểm không hết hạn, và đổi điểm không làm giảm hạng.',
  };

  return (
    <>
      <Figures items={[balance]} />
      <PointsDebt points={data?.points} />
      <Columns layout="thirds" gap={3}>
        {data
          ? data.gifts.map((gift) => (
              <GiftCard
                key={gift.id}
                gift={gift}
                points={data.points}
                onChoose={() => onChoose(gift)}
              />
            ))
          : SKELETONS.map((key) => (
              <Card key={key}>
                <Stack gap={4}>
                  <Skeleton width="short" />
                  <Skeleton width="half" />
                  <Skeleton />
                  <Skeleton shape="control" />
                </Stack>
              </Card>
            ))}
      </Columns>
    </>
  );
}

export function ExchangePointsScreen(props: ExchangePointsScreenProps) {
  const { offer, exchange, onConfirm, onClose } = props;
  const points = dataOf(offer)?.points ?? 0;

  return (
    <LoyaltyPage title="Đổi điểm lấy quà" path={PATH.exchangePoints}>
      <Gifts {...props} />
      {exchange && (
        <ExchangeDialog {...exchange} points={points} onConfirm={onConfirm} onClose={onClose} />
      )}
    </LoyaltyPage>
  );
}
