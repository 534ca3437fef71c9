import { formatLedgerTime, invoiceUrl, type Remote, type ServicePeriod } from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Turner, type Turning } from './Turner';

const STATUSES: Record<ServicePeriod['status'], { tone: BadgeTone; label: string }> = {
  running: { tone: 'brand', label: 'Đang chạy' },
  waiting: { tone: 'info', label: 'Sắp chạy' },
  ended: { tone: 'neutral', label: 'Đã kết thúc' },
  stopped: { tone: 'caution', label: 'Đã dừng' },
};

const SOURCES: Record<ServicePeriod['source'], string> = {
  purchase: 'Đã mua',
  plan: 'Từ gói thành viên',
  reward: 'Được tặng',
};

export interface ServicesCardProps extends Turning {
  /** One page of the listing's periods, newest first. */
  periods: Remote<{ items: readonly ServicePeriod[] }>;
  /** Where services are sold. Absent while the listing can take none. */
  buyHref?: string;
}

function Period({ name, days, status, source, invoice_id, starts_at, ends_at }: ServicePeriod) {
  const { tone, label } = STATUSES[status];
  return (
    <li>
      <Inline gap={2} justify="between">
        <Text weight="strong">{`${name}, ${days} ngày`}</Text>
        <Badge tone={tone}>{label}</Badge>
      </Inline>
      <Text size="compact" tone="muted">
        {`Từ ${formatLedgerTime(starts_at)} đến ${formatLedgerTime(ends_at)} · `}
        {invoice_id ? <Link href={invoiceUrl(invoice_id)}>Xem hóa đơn</Link> : SOURCES[source]}
      </Text>
    </li>
  );
}

function Periods({ periods }: Pick<ServicesCardProps, 'periods'>) {
  if (periods.status === 'loading') return <Skeleton shape="control" />;
  if (periods.status === 'error') {
    return <ErrorState level={3} failure={periods.failure} onRetry={periods.retry} />;
  }
  if (periods.data.items.length === 0)
    return <Text tone="muted">Tin này chưa dùng dịch vụ nào.</Text>;

  return (
    <Stack as="ul" gap={3}>
      {periods.data.items.map((period) => (
        <Period key={period.id} {...period} />
      ))}
    </Stack>
  );
}

export function ServicesCard({ periods, buyHref, ...turning }: ServicesCardProps) {
  return (
    <Card as="section">
      <Stack gap={3}>
        <Inline gap={2} justify="between">
          <Heading level={2}>Dịch vụ</Heading>
          {buyHref && (
            <ButtonLink variant="soft" href={buyHref}>
              Mua dịch vụ
            </ButtonLink>
          )}
        </Inline>
        <Periods periods={periods} />
        <Turner {...turning} />
      </Stack>
    </Card>
  );
}
