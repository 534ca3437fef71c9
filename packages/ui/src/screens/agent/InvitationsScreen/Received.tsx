import {
  AGENT_CANNOT,
  AGENT_POWERS,
  formatDate,
  formatPhone,
  type ReceivedInvite,
  sellerUrl,
} from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Ask } from '../parts/Ask';
import { Points } from '../parts/Points';

interface ReceivedProps {
  invite: ReceivedInvite;
  onAnswer: (invite: ReceivedInvite, accept: boolean) => Attempt;
}

export function Received({ invite, onAnswer }: ReceivedProps) {
  const { agent } = invite;
  const [answer, setAnswer] = useState<'accept' | 'reject'>();
  const close = () => setAnswer(undefined);

  return (
    <Card>
      <Stack gap={3}>
        <Stack gap={1}>
          <Heading level={2} size={3}>{`${agent.name} mời bạn làm thành viên`}</Heading>
          <Text size="compact" tone="muted">
            <Link href={sellerUrl(agent.id)}>{agent.full_name}</Link>
            {` · ${formatPhone(agent.phone)} · Hết hạn ngày ${formatDate(invite.expires_at)}`}
          </Text>
        </Stack>
        <Text weight="strong">Nếu bạn nhận lời, đại lý có thể:</Text>
        <Points items={AGENT_POWERS} />
        <Text size="compact" tone="muted">
          {AGENT_CANNOT}
        </Text>
        <Inline gap={2}>
          <Button onPress={() => setAnswer('accept')}>Nhận lời</Button>
          <Button variant="outline" onPress={() => setAnswer('reject')}>
            Từ chối
          </Button>
        </Inline>
      </Stack>
      {answer === 'accept' && (
        <Ask
          title={`Tham gia ${agent.name}?`}
          confirmLabel="Tham gia"
          onConfirm={() => onAnswer(invite, true)}
          onClose={close}
        >
          {`${agent.full_name} sẽ đăng, sửa và xóa được tin dưới tên bạn. Chỉ nhận lời nếu bạn biết người này.`}
        </Ask>
      )}
      {answer === 'reject' && (
        <Ask
          title="Từ chối lời mời?"
          confirmLabel="Từ chối"
          critical
          onConfirm={() => onAnswer(invite, false)}
          onClose={close}
        >
          Đại lý sẽ biết bạn đã từ chối, nhưng không thấy tên của bạn.
        </Ask>
      )}
    </Card>
  );
}
