import {
  formatDate,
  formatPhone,
  formatTimeAgo,
  managedUserUrl,
  type ReceivedFeedback,
} from '@chophien/domain';
import { Check, Mail, Phone } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { prose } from '../parts/parts.css';

interface FeedbackCardProps {
  item: ReceivedFeedback;
  onMark: (id: number, handled: boolean) => Attempt;
}

export function FeedbackCard({ item, onMark }: FeedbackCardProps) {
  const { id, sender, handled } = item;
  const time = formatTimeAgo(item.created_at, useNow());
  const { busy, attempt } = useAttempt();
  const toggle = () => attempt(() => onMark(id, !handled));

  return (
    <Card as="li">
      <div className={prose}>
        <Stack gap={3}>
          <Stack gap={0}>
            <Heading level={2} size={3}>
              {item.topic}
            </Heading>
            <Text size="compact" tone="muted">
              <Link href={managedUserUrl(sender.id)}>{sender.name}</Link>
              {` · ${time}`}
            </Text>
          </Stack>
          <Text keepBreaks>{item.body}</Text>
          {handled && (
            <Text
              size="small"
              tone="muted"
            >{`${handled.by} đã xử lý ngày ${formatDate(handled.at)}.`}</Text>
          )}
          <Inline gap={2}>
            {handled ? (
              <Button variant="outline" busy={busy} onPress={toggle}>
                Mở lại
              </Button>
            ) : (
              <Button variant="soft" icon={Check} busy={busy} onPress={toggle}>
                Đánh dấu đã xử lý
              </Button>
            )}
            {sender.phone && (
              <ButtonLink href={`tel:${sender.phone}`} variant="plain" icon={Phone}>
                {formatPhone(sender.phone)}
              </ButtonLink>
            )}
            {sender.email && (
              <ButtonLink
                href={`mailto:${encodeURIComponent(sender.email).replace('%40', '@')}`}
                variant="plain"
                icon={Mail}
              >
                Gửi e-mail
              </ButtonLink>
            )}
          </Inline>
        </Stack>
      </div>
    </Card>
  );
}
