import {
  describePushTimes,
  type Failure,
  formatLedgerTime,
  formatNumber,
  type PushStatus,
  type PushTimes,
  type Remote,
} from '@chophien/domain';
import { ArrowUp, CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Switch } from '../../../primitives/Switch/Switch';
import { Text } from '../../../primitives/Text/Text';
import { PushHistory, type PushHistoryProps } from './PushHistory';
import { ScheduleDialog } from './ScheduleDialog';

export interface PushUpCardProps extends PushHistoryProps {
  /** The push-ups that are left, and the listing's schedule. */
  status: Remote<PushStatus>;
  /** Where more push-ups are sold. Absent while the listing can take none. */
  buyHref?: string;
  /** Whether a push-up is on its way. */
  pushing: boolean;
  /** Why the last push-up or switch was refused. */
  failure: Failure | null;
  /** Spends a push-up now. */
  onPush: () => void;
  /** Switches the saved schedule on or off. */
  onSwitch: (enabled: boolean) => void;
  /** Saves the schedule. Answers why it was refused, or null. */
  onSave: (times: PushTimes) => Promise<Failure | null>;
}

function describeSchedule(schedule: NonNullable<PushStatus['schedule']>): string {
  const { next_at } = schedule;
  const next = next_at && ` Lần tới: ${formatLedgerTime(next_at)}.`;
  return `${describePushTimes(schedule)}.${next ?? ''}`;
}

function Controls({ status, buyHref, pushing, failure, ...on }: PushUpCardProps) {
  const [isEditing, setEditing] = useState(false);

  if (status.status === 'loading') {
    return (
      <>
        <Skeleton width="long" />
        <Skeleton shape="control" />
      </>
    );
  }
  if (status.status === 'error') {
    return <ErrorState level={3} failure={status.failure} onRetry={status.retry} />;
  }

  const { push_ups_left, is_live, schedule } = status.data;
  const hasSome = push_ups_left > 0;
  return (
    <>
      <Text tone="muted">
        {is_live
          ? 'Mỗi lượt đưa tin lên trên các tin cùng loại.'
          : 'Chỉ đẩy được tin đang hiển thị.'}{' '}
        <Text as="span" weight="strong">
          {hasSome ? `Bạn còn ${formatNumber(push_ups_left)} lượt.` : 'Bạn chưa có lượt nào.'}
        </Text>
      </Text>
      {failure && <Alert tone="critical">{failure.message}</Alert>}
      <Inline gap={2} wrap>
        {is_live && hasSome && (
          <Button icon={ArrowUp} busy={pushing} onPress={on.onPush}>
            Đẩy tin ngay
          </Button>
        )}
        <Button variant="outline" icon={CalendarClock} onPress={() => setEditing(true)}>
          {schedule ? 'Sửa lịch' : 'Đặt lịch'}
        </Button>
        {buyHref && (
          <ButtonLink variant={hasSome ? 'plain' : 'soft'} href={buyHref}>
            Mua lượt đẩy
          </ButtonLink>
        )}
      </Inline>
      {schedule && (
        <Switch
          label="Tự đẩy theo lịch"
          hint={describeSchedule(schedule)}
          checked={schedule.next_at !== null}
          onChange={on.onSwitch}
        />
      )}
      {isEditing && (
        <ScheduleDialog
          saved={schedule}
          pushUpsLeft={push_ups_left}
          onSave={on.onSave}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** Pushing one listing up: now, on a schedule, and what has happened so far. */
export function PushUpCard(props: PushUpCardProps) {
  return (
    <Card as="section">
      <Stack gap={3}>
        <Heading level={2}>Đẩy tin</Heading>
        <Controls {...props} />
        {props.status.status === 'ready' && (
          <>
            <Heading level={3}>Lịch sử đẩy tin</Heading>
            <PushHistory history={props.history} onNewer={props.onNewer} onOlder={props.onOlder} />
          </>
        )}
      </Stack>
    </Card>
  );
}
