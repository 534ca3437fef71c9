import { AGENT_TERMS, type Agency, formatDate, invalidFields } from '@chophien/domain';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Ask } from '../parts/Ask';
import { Points } from '../parts/Points';
import type { AgentScreenProps } from './props';

type RequestProps = Pick<AgentScreenProps, 'onAccept' | 'onWithdraw'> & { agency: Agency };

const NOT_AGREED = invalidFields({ terms: 'Bạn cần đồng ý với điều khoản để làm đại lý.' });

export function Request({ agency, onAccept, onWithdraw }: RequestProps) {
  const [agreed, setAgreed] = useState(false);
  const [withdrawing, setWithdrawing] = useState(false);
  const { busy, failure, attempt } = useAttempt();
  const withdraw = (
    <Button variant="outline" onPress={() => setWithdrawing(true)}>
      Rút yêu cầu
    </Button>
  );

  return (
    <Card>
      <Section title={agency.name} size="small">
        {agency.status === 'approved' ? (
          <Form
            failure={failure}
            onSubmit={() => void attempt(async () => (agreed ? onAccept() : NOT_AGREED))}
          >
            <Alert tone="positive">
              Yêu cầu của bạn đã được duyệt. Chỉ còn bước đồng ý với điều khoản.
            </Alert>
            <Points items={AGENT_TERMS} />
            <Checkbox
              name="terms"
              label="Tôi đồng ý với các điều khoản trên"
              checked={agreed}
              onChange={setAgreed}
            />
            <Inline gap={2}>
              <Button type="submit" busy={busy}>
                Bắt đầu làm đại lý
              </Button>
              {withdraw}
            </Inline>
          </Form>
        ) : (
          <Stack gap={3}>
            {agency.description && (
              <Text tone="muted" keepBreaks>
                {agency.description}
              </Text>
            )}
            <Alert tone="info">
              {`Yêu cầu gửi ngày ${formatDate(agency.requested_at)} đang chờ duyệt. Bạn sẽ nhận được thông báo khi có kết quả.`}
            </Alert>
            <Inline gap={2}>{withdraw}</Inline>
          </Stack>
        )}
      </Section>
      {withdrawing && (
        <Ask
          title="Rút yêu cầu làm đại lý?"
          confirmLabel="Rút yêu cầu"
          critical
          onConfirm={onWithdraw}
          onClose={() => setWithdrawing(false)}
        >
          Nếu sau này đổi ý, bạn cần gửi yêu cầu mới và chờ duyệt lại.
        </Ask>
      )}
    </Card>
  );
}
