import {
  BUSINESS_DECISION_NAME,
  BUSINESS_LIMITS,
  type BusinessDecision,
  type Failure,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';

const EFFECTS: Record<BusinessDecision, string> = {
  approve: 'Tên và logo sẽ hiện công khai, và không ai khác dùng được mã số này.',
  reject: 'Người gửi có thể sửa rồi gửi lại. Bản đã xác minh trước đó, nếu có, vẫn được giữ.',
  revoke:
    'Dấu xác minh, trang công ty và quyền của đồng nghiệp mất ngay. Người khác sẽ dùng được mã số này.',
};

interface DecisionDialogProps {
  name: string;
  decision: BusinessDecision;
  onDecide: (reason?: string) => Promise<Failure | null>;
  onClose: () => void;
}

export function DecisionDialog({ name, decision, onDecide, onClose }: DecisionDialogProps) {
  const formId = useId();
  const [reason, setReason] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);
  const action = BUSINESS_DECISION_NAME[decision];
  const isApproval = decision === 'approve';

  return (
    <Dialog
      title={`${action} ${name}?`}
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={onClose}>
            Hủy
          </Button>
          <Button
            type="submit"
            form={formId}
            variant={isApproval ? 'filled' : 'critical'}
            busy={busy}
          >
            {decision === 'revoke' ? action : `${action} hồ sơ`}
          </Button>
        </>
      }
    >
      <Form
        id={formId}
        failure={failure}
        onSubmit={() => void attempt(() => onDecide(reason.trim() || undefined))}
      >
        <Text>{EFFECTS[decision]}</Text>
        <TextArea
          label="Lý do"
          name="reason"
          hint="Người gửi sẽ đọc được lý do này."
          optional={isApproval}
          autoFocus={!isApproval}
          limit={BUSINESS_LIMITS.reason}
          value={reason}
          onChange={setReason}
        />
      </Form>
    </Dialog>
  );
}
