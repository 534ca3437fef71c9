import { type Failure, MAX_SERVICE_DAYS, serviceName } from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Form } from '../../../primitives/Form/Form';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Text } from '../../../primitives/Text/Text';

const USUAL_DAYS = [1, 3, 7];

export interface VipDaysSpending {
  /** Whether they are being spent. */
  busy: boolean;
  /** Why they were refused. */
  failure: Failure | null;
  /** Spends this many on the listing. */
  onSpend: (days: number) => void;
}

export function VipDays(props: VipDaysSpending & { held: number; serviceId: number }) {
  const { held, serviceId, busy, failure, onSpend } = props;
  const most = Math.min(held, MAX_SERVICE_DAYS);
  const [picked, setPicked] = useState(1);
  const [isOpen, setOpen] = useState(false);
  const days = Math.min(picked, most);
  const choices = [...USUAL_DAYS.filter((count) => count < most), most];
  const title = `Gói thành viên của bạn còn ${held} ngày VIP`;

  if (!isOpen) {
    const action = (
      <Button variant="outline" onPress={() => setOpen(true)}>
        Dùng cho tin này
      </Button>
    );
    return <Alert tone="info" action={action}>{`${title}.`}</Alert>;
  }

  return (
    <Card as="section">
      <Form failure={failure} onSubmit={() => onSpend(days)}>
        <div>
          <Heading level={2} size={3}>
            {title}
          </Heading>
          <Text size="compact" tone="muted">
            {`Mỗi ngày đổi được một ngày ${serviceName(serviceId)} cho tin này, không mất thêm tiền.`}
          </Text>
        </div>
        <RadioGroup
          label="Số ngày muốn dùng"
          variant="pills"
          choices={choices.map((id) => ({ id, name: `${id} ngày` }))}
          value={days}
          onChange={setPicked}
        />
        <Inline gap={2}>
          <Button type="submit" variant="soft" busy={busy}>{`Dùng ${days} ngày VIP`}</Button>
        </Inline>
      </Form>
    </Card>
  );
}
