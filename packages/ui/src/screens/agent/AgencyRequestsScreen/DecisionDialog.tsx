import { AGENCY, type AgencyRequest, agencyReasonSchema, invalidFields } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';

interface DecisionDialogProps {
  request: AgencyRequest;
  approve: boolean;
  onDecide: (reason?: string) => Attempt;
  onClose: () => void;
}

export function DecisionDialog({ request, approve, onDecide, onClose }: DecisionDialogProps) {
  const [reason, setReason] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);

  async function decide() {
    if (approve) return onDecide();
    const { data, error } = agencyReasonSchema.safeParse(reason);
    return error ? invalidFields({ reason: error.issues[0]?.message ?? '' }) : onDecide(data);
  }

  return (
    <FormDialog
      title={`${approve ? 'Duyệt' : 'Từ chối'} đại lý ${request.name}?`}
      submitLabel={approve ? 'Duyệt đại lý' : 'Từ chối yêu cầu'}
      critical={!approve}
      busy={busy}
      failure={failure}
      onSubmit={() => void attempt(decide)}
      onClose={onClose}
    >
      {approve ? (
        <Text>{`Sau khi đồng ý với điều khoản, ${request.full_name} sẽ mời được thành viên và nhận hoa hồng. Tên và lời giới thiệu của đại lý sẽ hiện công khai.`}</Text>
      ) : (
        <TextArea
          name="reason"
          label="Lý do"
          hint="Người gửi yêu cầu sẽ đọc được lý do này."
          limit={AGENCY.reasonLimit}
          value={reason}
          onChange={setReason}
        />
      )}
    </FormDialog>
  );
}
