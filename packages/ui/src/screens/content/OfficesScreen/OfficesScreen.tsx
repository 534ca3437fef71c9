import { type Office, PATH, PUBLIC_PAGES, type Remote } from '@chophien/domain';
import { Building2 } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CardsSkeleton } from '../ArticleCards/ArticleCards';
import { grid } from '../ArticleCards/ArticleCards.css';
import { OfficeCard } from './OfficeCard';

export interface OfficesScreenProps {
  /** The offices, in their order. */
  offices: Remote<readonly Office[]>;
}

function Offices({ offices }: OfficesScreenProps) {
  if (offices.status === 'loading') return <CardsSkeleton count={3} />;
  if (offices.status === 'error') {
    return (
      <ErrorState
        title="Không tải được danh sách văn phòng"
        failure={offices.failure}
        onRetry={offices.retry}
      />
    );
  }
  if (offices.data.length === 0) {
    return (
      <EmptyState
        icon={Building2}
        title="Chưa có văn phòng tiếp khách"
        action={<ButtonLink href={PATH.contact}>Liên hệ với chúng tôi</ButtonLink>}
      >
        Chúng tôi vẫn hỗ trợ bạn qua điện thoại và e-mail.
      </EmptyState>
    );
  }
  return (
    <>
      <ul className={grid}>
        {offices.data.map((office) => (
          <OfficeCard key={office.id} {...office} />
        ))}
      </ul>
      <Text size="compact" tone="muted">
        Không tiện ghé qua? Bạn có thể <Link href={PATH.contact}>gọi hoặc gửi lời nhắn</Link> cho
        chúng tôi.
      </Text>
    </>
  );
}

export function OfficesScreen({ offices }: OfficesScreenProps) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>{PUBLIC_PAGES.offices.title}</Heading>
        <Offices offices={offices} />
      </Stack>
    </Container>
  );
}
