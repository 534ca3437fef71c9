import {
  formatDate,
  formatMoment,
  formatPhone,
  type ManagedUserDetail,
  sellerUrl,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { actorNameOf } from '../AuditLogScreen/EntryDetails';
import { StandingBadges } from '../parts/StandingBadges';

function History({ history }: Pick<ManagedUserDetail, 'history'>) {
  if (history.length === 0)
    return <Text tone="muted">Chưa có nhân viên nào thao tác trên tài khoản này.</Text>;
  return (
    <Stack as="ol" gap={3}>
      {history.map((entry) => (
        <li key={entry.id}>
          <Text size="compact" weight="strong">
            {entry.action}
          </Text>
          {entry.details.map(({ label, value }) => (
            <Text key={label} size="compact">{`${label}: ${value}`}</Text>
          ))}
          <Text
            size="small"
            tone="muted"
          >{`${actorNameOf(entry)} · ${formatMoment(entry.created_at)}`}</Text>
        </li>
      ))}
    </Stack>
  );
}

export function UserCards({ user }: { user: ManagedUserDetail }) {
  const facts = [
    { label: 'Điện thoại', value: [user.phone, ...user.other_phones].map(formatPhone).join(', ') },
    { label: 'E-mail', value: user.email ?? 'Chưa có' },
    { label: 'Vai trò', value: <StandingBadges user={user} /> },
    { label: 'Hạng', value: <RankBadge userTypeId={user.user_type_id} /> },
    { label: 'Tham gia', value: formatDate(user.created_at) },
    {
      label: 'Hoạt động lần cuối',
      value: user.last_seen_at ? formatMoment(user.last_seen_at) : 'Hiện không đăng nhập',
    },
  ];

  return (
    <Columns layout="halves" gap={4}>
      <Card>
        <Section
          title="Thông tin"
          size="small"
          more={{ label: 'Trang công khai', url: sellerUrl(user.id) }}
        >
          <Facts items={facts} />
        </Section>
      </Card>
      <Card>
        <Section title="Lịch sử xử lý" size="small">
          <History history={user.history} />
        </Section>
      </Card>
    </Columns>
  );
}
