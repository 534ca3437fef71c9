import { formatNumber, type Remote, type StaffRole, type WaitingWork } from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { adminMenu } from '../AdminFrame/adminMenu';

interface WaitingCardProps {
  work: Remote<WaitingWork>;
  staffRole: StaffRole;
}

function Queues({ work, staffRole }: WaitingCardProps) {
  if (work.status === 'error')
    return <ErrorState level={3} failure={work.failure} onRetry={work.retry} />;
  if (work.status === 'loading') {
    return (
      <Stack gap={2}>
        <Skeleton shape="control" />
        <Skeleton shape="control" />
        <Skeleton shape="control" />
      </Stack>
    );
  }

  const items = adminMenu(staffRole, work.data)
    .flatMap((group) => group.items)
    .flatMap(({ waiting, ...entry }) =>
      waiting ? { ...entry, detail: formatNumber(waiting) } : [],
    );
  return items.length > 0 ? (
    <LinkList items={items} size="large" />
  ) : (
    <Text tone="muted">Mọi việc đã được xử lý xong.</Text>
  );
}

export function WaitingCard(props: WaitingCardProps) {
  return (
    <Card>
      <Section title="Việc đang chờ" size="small">
        <Queues {...props} />
      </Section>
    </Card>
  );
}
