import { formatLedgerTime, type PushOutcome, type PushRecord, type Remote } from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Turner, type Turning } from './Turner';

const SKIPS: Record<Exclude<PushOutcome, 'pushed'>, string> = {
  not_live: 'Bỏ qua: tin không hiển thị',
  none_left: 'Bỏ qua: hết lượt',
  missed: 'Bỏ qua: hệ thống gián đoạn',
};

function badgeOf({ outcome, is_scheduled }: PushRecord): { tone: BadgeTone; label: string } {
  if (outcome !== 'pushed') return { tone: 'neutral', label: SKIPS[outcome] };
  return { tone: 'brand', label: is_scheduled ? 'Đã đẩy theo lịch' : 'Đã đẩy ngay' };
}

export interface PushHistoryProps extends Turning {
  /** One page of it, newest first. */
  history: Remote<{ items: readonly PushRecord[] }>;
}

export function PushHistory({ history, ...turning }: PushHistoryProps) {
  if (history.status === 'loading') return <Skeleton width="long" />;
  if (history.status === 'error') {
    return <ErrorState level={3} failure={history.failure} onRetry={history.retry} />;
  }
  if (history.data.items.length === 0)
    return <Text tone="muted">Tin này chưa được đẩy lần nào.</Text>;

  return (
    <>
      <Stack as="ul" gap={2}>
        {history.data.items.map((push) => {
          const { tone, label } = badgeOf(push);
          return (
            <li key={push.id}>
              <Inline gap={2} justify="between" wrap>
                <Text size="compact">{formatLedgerTime(push.created_at)}</Text>
                <Badge tone={tone}>{label}</Badge>
              </Inline>
            </li>
          );
        })}
      </Stack>
      <Turner {...turning} />
    </>
  );
}
