import {
  formatDate,
  formatMessageTime,
  type PushOutcome,
  type PushRecord,
  type Remote,
} from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import { Button } from '../../../primitives/Button/Button';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

const SKIPS: Record<Exclude<PushOutcome, 'pushed'>, string> = {
  not_live: 'Bỏ qua: tin không hiển thị',
  none_left: 'Bỏ qua: hết lượt',
  missed: 'Bỏ qua: hệ thống gián đoạn',
};

function badgeOf({ outcome, is_scheduled }: PushRecord): { tone: BadgeTone; label: string } {
  if (outcome !== 'pushed') return { tone: 'neutral', label: SKIPS[outcome] };
  return { tone: 'brand', label: is_scheduled ? 'Đã đẩy theo lịch' : 'Đã đẩy ngay' };
}

export interface PushHistoryProps {
  /** One page of it, newest first. */
  history: Remote<{ items: readonly PushRecord[] }>;
  /** Turns to the page before. Absent on the first. */
  onNewer?: () => void;
  /** Turns to the next page. Absent on the last. */
  onOlder?: () => void;
}

export function PushHistory({ history, onNewer, onOlder }: PushHistoryProps) {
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
                <Text size="compact">
                  {`${formatMessageTime(push.created_at)} ${formatDate(push.created_at)}`}
                </Text>
                <Badge tone={tone}>{label}</Badge>
              </Inline>
            </li>
          );
        })}
      </Stack>
      {(onNewer || onOlder) && (
        <Inline gap={2} justify="between">
          <Button variant="plain" disabled={!onNewer} onPress={onNewer}>
            Xem mới hơn
          </Button>
          <Button variant="plain" disabled={!onOlder} onPress={onOlder}>
            Xem cũ hơn
          </Button>
        </Inline>
      )}
    </>
  );
}
