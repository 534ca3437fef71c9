import { type Failure, SUSPENSION_REASON_LENGTH } from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { useAttempt } from '../parts/useAttempt';

interface SuspendDialogProps {
  name: string;
  onSuspend: (reason: string) => Promise<Failure | null>;
  onClose: () => void;
}

export function SuspendDialog({ name, onSuspend, onClose }: SuspendDialogProps) {
  const formId = useId();
  const [reason, setReason] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <Dialog
      title={`Khóa tài khoản của ${name}?`}
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={onClose}>
            Hủy
          </Button>
          <Button type="submit" form={formId} variant="critical" busy={busy}>
            Khóa tài khoản
          </Button>
        </>
      }
    >
      <Form id={formId} failure={failure} onSubmit={() => void attempt(() => onSuspend(reason))}>
        <Text>
          Người này sẽ bị đăng xuất, không đăng nhập lại được, và mọi tin của họ bị ẩn cho tới khi
          bạn mở khóa.
        </Text>
        <TextArea
          label="Lý do"
          name="reason"
          hint="Họ sẽ đọc được lý do này."
          autoFocus
          limit={SUSPENSION_REASON_LENGTH}
          value={reason}
          onChange={setReason}
        />
      </Form>
    </Dialog>
  );
}
