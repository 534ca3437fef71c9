import { formatDate, formatNumber, managedUserUrl, type SellerRecord } from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Badge } from '../../../primitives/Badge/Badge';
import { Card } from '../../../primitives/Card/Card';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';

const faults = (count: number) =>
  count === 0 ? 'Chưa lần nào' : <Badge tone="critical">{`${formatNumber(count)} lần`}</Badge>;

export function SellerCard({ seller }: { seller: SellerRecord }) {
  return (
    <Card as="section">
      <Stack gap={2}>
        <Heading level={2} size={3}>
          Người đăng
        </Heading>
        <Facts
          items={[
            {
              label: 'Tài khoản',
              value: <Link href={managedUserUrl(seller.id)}>{seller.name}</Link>,
            },
            { label: 'Tham gia', value: formatDate(seller.joined_at) },
            { label: 'Tin đang hiển thị', value: formatNumber(seller.live) },
            { label: 'Bị từ chối, gỡ tin', value: faults(seller.rejections) },
            { label: 'Vi phạm khi nhắn tin', value: faults(seller.violations) },
          ]}
        />
      </Stack>
    </Card>
  );
}
