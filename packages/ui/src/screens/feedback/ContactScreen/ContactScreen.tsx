import {
  articleUrl,
  type Choice,
  PATH,
  POLICY,
  PUBLIC_PAGES,
  type Remote,
  type SiteConfig,
} from '@chophien/domain';
import { Building2, CircleCheck, Scale, ShieldCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { supportLinks } from '../../../components/Footer/supportLinks';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { FeedbackForm, type FeedbackFormProps } from './FeedbackForm';

export interface ContactScreenProps extends FeedbackFormProps {
  /** The support phone and e-mail. */
  config: Pick<SiteConfig, 'support_phone' | 'help_email'>;
  /** What a message may be about. */
  topics: Remote<readonly Choice[]>;
  /** Whether a message has just been sent. */
  sent: boolean;
  /** Called to start another message. */
  onWriteAgain: () => void;
}

function Sent({ onWriteAgain }: Pick<ContactScreenProps, 'onWriteAgain'>) {
  const thanks = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with the form.
  useEffect(() => thanks.current?.focus(), []);

  return (
    <div ref={thanks} role="status" tabIndex={-1}>
      <EmptyState
        icon={CircleCheck}
        level={2}
        title="Đã gửi lời nhắn"
        action={
          <Button variant="soft" onPress={onWriteAgain}>
            Viết lời nhắn khác
          </Button>
        }
      >
        Cảm ơn bạn. Chúng tôi sẽ trả lời qua số điện thoại hoặc e-mail của bạn.
      </EmptyState>
    </div>
  );
}

function Message({ topics, sent, onWriteAgain, ...form }: Omit<ContactScreenProps, 'config'>) {
  if (sent) return <Sent onWriteAgain={onWriteAgain} />;
  if (topics.status === 'ready') return <FeedbackForm topics={topics.data} {...form} />;
  if (topics.status === 'error') {
    return <ErrorState level={2} failure={topics.failure} onRetry={topics.retry} />;
  }
  return (
    <div role="status" aria-label="Đang tải">
      <Stack gap={4}>
        <Skeleton width="short" />
        <Skeleton shape="control" />
        <Skeleton width="short" />
        <Skeleton shape="control" />
        <Skeleton shape="control" />
        <Skeleton shape="control" width="short" />
      </Stack>
    </div>
  );
}

export function ContactScreen({ config, ...message }: ContactScreenProps) {
  const otherWays = [
    ...supportLinks(config),
    { label: 'Đến văn phòng', url: PATH.offices, icon: Building2 },
  ];
  const guides = [
    { label: 'Mua bán an toàn', url: articleUrl(POLICY.safety), icon: ShieldCheck },
    { label: 'Giải quyết tranh chấp', url: articleUrl(POLICY.disputes), icon: Scale },
  ];

  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>{PUBLIC_PAGES.contact.title}</Heading>
        <Columns layout="aside" gap={4}>
          <Card>
            <Message {...message} />
          </Card>
          <Stack gap={4}>
            <Card>
              <Section title="Liên hệ trực tiếp" size="small">
                <LinkList items={otherWays} />
              </Section>
            </Card>
            <Card>
              <Section title="Có thể bạn cần" size="small">
                <LinkList items={guides} />
              </Section>
            </Card>
          </Stack>
        </Columns>
      </Stack>
    </Container>
  );
}
