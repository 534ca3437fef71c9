import { type Failure, invalidFields, listingIdFromReference } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { TextField } from '../../../primitives/TextField/TextField';

const UNREADABLE = 'Bạn hãy nhập mã tin, ví dụ 1284, hoặc dán đường dẫn của tin.';

/** For a listing that nobody flagged, such as one that an authority asks to remove. */
export function OpenDialog({
  onOpen,
  onClose,
}: {
  onOpen: (id: number) => void;
  onClose: () => void;
}) {
  const [reference, setReference] = useState('');
  const [failure, setFailure] = useState<Failure | null>(null);

  function open() {
    const id = listingIdFromReference(reference);
    if (id === null) return setFailure(invalidFields({ reference: UNREADABLE }));
    onClose();
    onOpen(id);
  }

  return (
    <FormDialog
      title="Mở một tin để xem xét"
      submitLabel="Mở tin"
      {...{ failure, onClose }}
      onSubmit={open}
    >
      <TextField
        label="Mã tin hoặc đường dẫn"
        name="reference"
        value={reference}
        onChange={setReference}
      />
    </FormDialog>
  );
}
