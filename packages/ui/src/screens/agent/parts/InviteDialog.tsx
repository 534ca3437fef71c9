import {
  AGENCY,
  type AgentInviteForm,
  agentInviteFormSchema,
  invalidFields,
  validate,
} from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';

interface InviteDialogProps {
  onInvite: (form: AgentInviteForm) => Attempt;
  onClose: () => void;
}

export function InviteDialog({ onInvite, onClose }: InviteDialogProps) {
  const [phone, setPhone] = useState('');
  const [label, setLabel] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);

  async function send() {
    const checked = validate(agentInviteFormSchema, { phone, label });
    return checked.ok ? onInvite(checked.value) : invalidFields(checked.fields);
  }

  return (
    <FormDialog
      title="Mời thành viên"
      submitLabel="Gửi lời mời"
      busy={busy}
      failure={failure}
      onSubmit={() => void attempt(send)}
      onClose={onClose}
    >
      <PhoneField name="phone" label="Số điện thoại" autoFocus value={phone} onChange={setPhone} />
      <TextField
        name="label"
        label="Tên gợi nhớ"
        hint="Chỉ bạn thấy tên này."
        optional
        autoComplete="off"
        value={label}
        onChange={setLabel}
      />
      <Text size="compact" tone="muted">
        {`Lời mời có hạn ${AGENCY.inviteDays} ngày. Nếu người này chưa có tài khoản, bạn hãy nhắc họ đăng ký bằng số trên rồi mở mục Đại lý.`}
      </Text>
    </FormDialog>
  );
}
