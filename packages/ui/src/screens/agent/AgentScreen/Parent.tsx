import {
  AGENT_CANNOT,
  AGENT_POWERS,
  formatDate,
  formatExactPrice,
  formatPhone,
  type ParentAgent,
  sellerUrl,
} from '@chophien/domain';
import { useState } from 'react';
import { Facts } from '../../../components/Facts/Facts';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Ask } from '../parts/Ask';
import { Points } from '../parts/Points';
import type { AgentScreenProps } from './props';

export function Parent({
  parent,
  onUnlink,
}: Pick<AgentScreenProps, 'onUnlink'> & { parent: ParentAgent }) {
  const [leaving, setLeaving] = useState(false);
  const limit = parent.spending_limit;

  return (
    <>
      <Card>
        <Section title={`Bạn là thành viên của ${parent.name}`} size="small">
          <Facts
            items={[
              {
                label: 'Người phụ trách',
                value: <Link href={sellerUrl(parent.id)}>{parent.full_name}</Link>,
              },
              { label: 'Số điện thoại', value: formatPhone(parent.phone) },
              { label: 'Tham gia từ', value: formatDate(parent.joined_at) },
              {
                label: 'Hạn mức mỗi tháng',
                value: limit === null ? 'Không giới hạn' : formatExactPrice(limit),
              },
              { label: 'Đã chi tháng này', value: formatExactPrice(parent.spent_this_month) },
            ]}
          />
        </Section>
      </Card>
      <Card>
        <Section title="Đại lý có thể" size="small">
          <Stack gap={3}>
            <Points items={AGENT_POWERS} />
            <Text size="compact" tone="muted">
              {AGENT_CANNOT}
            </Text>
            <Inline gap={2}>
              <Button variant="outline" onPress={() => setLeaving(true)}>
                Rời đại lý
              </Button>
            </Inline>
          </Stack>
        </Section>
      </Card>
      {leaving && (
        <Ask
          title={`Rời ${parent.name}?`}
          confirmLabel="Rời đại lý"
          critical
          onConfirm={onUnlink}
          onClose={() => setLeaving(false)}
        >
          Đại lý mất ngay mọi quyền với tin của bạn, và lịch đẩy tin do họ đặt sẽ dừng. Tin đăng,
          ảnh và số dư vẫn là của bạn.
        </Ask>
      )}
    </>
  );
}
