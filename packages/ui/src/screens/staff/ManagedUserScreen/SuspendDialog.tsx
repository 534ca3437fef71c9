import { type Failure, SUSPENSION_REASON_LENGTH } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';

interface SuspendDialogProps {
  name: string;
  onSuspend: (reason: string) => Promise<Failure | null>;
  onClose: () => void;
}

export function SuspendDialog({ name, onSuspend, onClose }: SuspendDialogProps) {
  const [reason, setReason] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <FormDialog
      title={`Khóa tài khoản của ${name}?`}
      submitLabel="Khóa tài khoản"
      critical
      busy={busy}
      failure={failure}
      onSubmit={() => void attempt(() => onSuspend(reason))}
      onClose={onClose}
    >
      <Text>
        Người này sẽ bị đăng xuất, không đăng nhập lại được, và mọi tin của họ bị ẩn cho tới khi bạn
        mở khóa.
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
    </FormDialog>
  );
}
