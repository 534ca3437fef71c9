import type { ProposedStreet } from '@chophien/domain';
import { useState } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { TextField } from '../../../primitives/TextField/TextField';
import { FormDialog } from '../parts/FormDialog';
import { type Attempt, useAttempt } from '../parts/useAttempt';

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
  const { run, ...attempt } = useAttempt(onClose);
  const { id } = street;

  if (approve) {
    return (
      <FormDialog
        title="Thêm đường này?"
        submitLabel="Thêm đường"
        {...attempt}
        onSubmit={() => run(() => onDecide({ id, approve, name }))}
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
      {...attempt}
      onConfirm={() => run(() => onDecide({ id, approve }))}
      onClose={onClose}
    >
      {`“${street.name}” sẽ được bỏ khỏi địa chỉ của các tin đang dùng tên này. Các tin đó vẫn hiển thị.`}
    </ConfirmDialog>
  );
}
