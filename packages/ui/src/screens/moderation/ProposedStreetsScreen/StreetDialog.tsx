import type { ProposedStreet } from '@chophien/domain';
import { useState } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { TextField } from '../../../primitives/TextField/TextField';

export interface StreetQuestion {
  street: ProposedStreet;
  approve: boolean;
}

interface StreetDialogProps extends StreetQuestion {
  onDecide: (decision: { id: number; approve: boolean; name?: string }) => Attempt;
  onClose: () => void;
}

export function StreetDialog({ street, approve, onDecide, onClose }: StreetDialogProps) {
  const [name, setName] = useState(street.name);
  const { attempt, ...progress } = useAttempt(onClose);
  const { id } = street;

  if (approve) {
    return (
      <FormDialog
        title="Thêm đường này?"
        submitLabel="Thêm đường"
        {...progress}
        onSubmit={() => attempt(() => onDecide({ id, approve, name }))}
        onClose={onClose}
      >
        <TextField
          label="Tên đường"
          name="name"
          hint={`Tại ${street.location}. Bạn hãy sửa dấu và chữ hoa nếu cần.`}
          value={name}
          onChange={setName}
        />
      </FormDialog>
    );
  }

  return (
    <ConfirmDialog
      title="Từ chối đề xuất này?"
      confirmLabel="Từ chối đề xuất"
      critical
      {...progress}
      onConfirm={() => attempt(() => onDecide({ id, approve }))}
      onClose={onClose}
    >
      {`“${street.name}” sẽ được bỏ khỏi địa chỉ của các tin đang dùng tên này. Các tin đó vẫn hiển thị.`}
    </ConfirmDialog>
  );
}
