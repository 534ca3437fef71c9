import { formatExactPrice, type Receipt } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import type { ReceiptsScreenProps } from './props';

interface DismissDialogProps extends Pick<ReceiptsScreenProps, 'onDismiss'> {
  receipt: Receipt;
  onClose: () => void;
}

export function DismissDialog({ receipt, onDismiss, onClose }: DismissDialogProps) {
  const [note, setNote] = useState('');
  const { attempt, ...progress } = useAttempt(onClose);

  return (
    <FormDialog
      {...progress}
      title={`Bỏ qua khoản ${formatExactPrice(receipt.amount)}?`}
      submitLabel="Bỏ qua khoản này"
      onSubmit={() => void attempt(() => onDismiss(receipt.id, note))}
      onClose={onClose}
    >
      <Text>Khoản này sẽ sang mục “Đã bỏ qua”. Sau này bạn vẫn cộng được vào ví.</Text>
      <TextField
        label="Lý do"
        name="note"
        hint="Ví dụ: lãi ngân hàng, khoản trùng, đã hoàn cho người chuyển."
        autoFocus
        value={note}
        onChange={setNote}
      />
    </FormDialog>
  );
}
