import {
  formatNumber,
  formatTimeAgo,
  managedUserUrl,
  type ReportedConversation,
  type ReportOutcome,
  reviewUrl,
} from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { accusedQuote, prose, quote } from '../parts/parts.css';
import { Outcome } from './Outcome';

interface ConversationReportCardProps {
  item: ReportedConversation;
  onDecide: (item: ReportedConversation, outcome: ReportOutcome) => Attempt;
}

const SHOWN_AT_FIRST = 4;

function Party({ id, name }: ReportedConversation['reporter']) {
  return id === null ? name : <Link href={managedUserUrl(id)}>{name}</Link>;
}

function Transcript({ messages, reporter, reported }: ReportedConversation) {
  const now = useNow();
  const [isWhole, setWhole] = useState(false);
  const numbered = messages.map((message, number) => ({ ...message, number }));
  const earlier = messages.length - SHOWN_AT_FIRST;

  return (
    <Stack gap={2} align="start">
      {earlier > 0 && (
        <Button variant="plain" expanded={isWhole} onPress={() => setWhole(!isWhole)}>
          {isWhole ? 'Thu gọn' : `Xem ${formatNumber(earlier)} tin nhắn trước đó`}
        </Button>
      )}
      {numbered
        .slice(isWhole ? 0 : -SHOWN_AT_FIRST)
        .map(({ number, by_reported, text, sent_at }) => (
          <div key={number} className={by_reported ? accusedQuote : quote}>
            <Text
              size="small"
              tone="muted"
            >{`${(by_reported ? reported : reporter).name} · ${formatTimeAgo(sent_at, now)}`}</Text>
            <Text size="compact" tone={text === null ? 'muted' : 'plain'} keepBreaks>
              {text ?? 'Tin nhắn đã bị xóa.'}
            </Text>
          </div>
        ))}
    </Stack>
  );
}

export function ConversationReportCard({ item, onDecide }: ConversationReportCardProps) {
  const [isAsking, setAsking] = useState(false);
  const dismissal = useAttempt();
  const upholding = useAttempt(() => setAsking(false));
  const time = formatTimeAgo(item.reported_at, useNow());

  return (
    <Card as="li">
      <Stack gap={3}>
        <div className={prose}>
          <Heading level={2} size={3}>
            {item.reason}
          </Heading>
          <Text size="compact" tone="muted">
            <Party {...item.reporter} /> báo cáo <Party {...item.reported} /> trong cuộc trò chuyện
            về <Link href={reviewUrl(item.listing_id)}>{item.listing_title}</Link>
            {` · ${time}`}
          </Text>
          {item.note && <Text keepBreaks>{`“${item.note}”`}</Text>}
        </div>
        <Transcript {...item} />
        <Inline gap={2}>
          {item.outcome ? (
            <Outcome outcome={item.outcome} />
          ) : (
            <>
              <Button variant="soft" onPress={() => setAsking(true)}>
                Ghi nhận vi phạm
              </Button>
              <Button
                variant="outline"
                busy={dismissal.busy}
                onPress={() => dismissal.attempt(() => onDecide(item, 'dismissed'))}
              >
                Bỏ qua
              </Button>
            </>
          )}
        </Inline>
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title="Ghi nhận vi phạm?"
          confirmLabel="Ghi nhận"
          critical
          busy={upholding.busy}
          failure={upholding.failure}
          onConfirm={() => upholding.attempt(() => onDecide(item, 'upheld'))}
          onClose={() => setAsking(false)}
        >
          {item.reported.id === null
            ? 'Người này chưa có tài khoản, nên vi phạm chỉ được lưu cùng báo cáo.'
            : `Vi phạm sẽ hiện cạnh mọi tin chờ duyệt của ${item.reported.name}. Muốn khóa tài khoản, bạn hãy mở trang của người này.`}
        </ConfirmDialog>
      )}
    </Card>
  );
}
