import {
  type AgentMember,
  formatExactPrice,
  formatNumber,
  invalidFields,
  type MemberSettings,
  readMemberSettings,
} from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';

interface MemberDialogProps {
  member: AgentMember;
  onSave: (settings: MemberSettings) => Attempt;
  onClose: () => void;
}

export function MemberDialog({ member, onSave, onClose }: MemberDialogProps) {
  const [label, setLabel] = useState(member.label);
  const [limit, setLimit] = useState(
    member.spending_limit === null ? '' : formatNumber(member.spending_limit),
  );
  const { busy, failure, attempt } = useAttempt(onClose);

  async function save() {
    const checked = readMemberSettings(label, limit);
    return checked.ok ? onSave(checked.value) : invalidFields(checked.fields);
  }

  return (
    <FormDialog
      title={member.name}
      submitLabel="Lưu thay đổi"
      busy={busy}
      failure={failure}
      onSubmit={() => void attempt(save)}
      onClose={onClose}
    >
      <TextField
        name="label"
        label="Tên gợi nhớ"
        hint="Chỉ bạn thấy tên này."
        optional
        autoComplete="off"
        value={label}
        onChange={setLabel}
      />
      <MoneyField
        name="spending_limit"
        label="Hạn mức chi mỗi tháng"
        optional
        value={limit}
        onChange={setLimit}
      />
      <Text size="compact" tone="muted">
        {`Để trống nếu không giới hạn. Tháng này thành viên đã chi ${formatExactPrice(member.spent_this_month)}.`}
      </Text>
    </FormDialog>
  );
}
