import {
  ADMIN_PATH,
  type AgencyRequest,
  formatDate,
  formatNumber,
  formatPhone,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

interface RequestCardProps {
  request: AgencyRequest;
  onChoose: (approve: boolean) => void;
}

export function RequestCard({ request, onChoose }: RequestCardProps) {
  const { id, description, reason, accepted_at } = request;
  const facts = [
    {
      label: 'Chủ tài khoản',
      value: <Link href={`${ADMIN_PATH.users}?id=${id}`}>{request.full_name}</Link>,
    },
    { label: 'Số điện thoại', value: formatPhone(request.phone) },
    { label: 'Có tài khoản từ', value: formatDate(request.joined_at) },
    { label: 'Tin đang đăng', value: formatNumber(request.live_listings) },
    accepted_at
      ? { label: 'Thành viên', value: formatNumber(request.member_count) }
      : { label: 'Ngày gửi', value: formatDate(request.requested_at) },
  ];

  return (
    <Card as="li">
      <Columns layout="halves" gap={6}>
        <Stack gap={3}>
          <Heading level={2} size={3}>
            {request.name}
          </Heading>
          <Text tone="muted" keepBreaks>
            {description || 'Không có lời giới thiệu.'}
          </Text>
          {reason && <Text size="compact">{`Lý do: ${reason}`}</Text>}
          {request.status === 'pending' && (
            <Inline gap={2}>
              <Button variant="soft" onPress={() => onChoose(true)}>
                Duyệt
              </Button>
              <Button variant="outline" onPress={() => onChoose(false)}>
                Từ chối
              </Button>
            </Inline>
          )}
        </Stack>
        <Facts items={facts} />
      </Columns>
    </Card>
  );
}
