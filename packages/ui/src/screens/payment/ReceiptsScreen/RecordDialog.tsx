import { DEPOSIT_MESSAGES, invalidFields, readMoney } from '@chophien/domain';
import { useState } from 'react';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import type { ReceiptsScreenProps } from './props';

interface RecordDialogProps extends Pick<ReceiptsScreenProps, 'onRecord'> {
  onClose: () => void;
}

export function RecordDialog({ onRecord, onClose }: RecordDialogProps) {
  const [amountText, setAmountText] = useState('');
  const [reference, setReference] = useState('');
  const [content, setContent] = useState('');
  const { attempt, ...progress } = useAttempt(onClose);

  async function record() {
    const { amount, problem = DEPOSIT_MESSAGES.missing } = readMoney(amountText);
    if (amount === undefined) return invalidFields({ amount: problem });
    return onRecord({ amount, reference, content });
  }

  return (
    <FormDialog
      {...progress}
      title="Ghi khoản chuyển từ sao kê"
      submitLabel="Ghi khoản chuyển"
      onSubmit={() => void attempt(record)}
      onClose={onClose}
    >
      <Text>
        Dùng cho khoản có trong sao kê mà chưa thấy ở đây. Nếu nội dung và số tiền khớp một lệnh
        nạp, tiền vào ví ngay.
      </Text>
      <MoneyField
        label="Số tiền"
        name="amount"
        autoFocus
        value={amountText}
        onChange={setAmountText}
      />
      <TextField
        label="Mã giao dịch"
        name="reference"
        hint="Chép đúng như trong sao kê, để một khoản không bị cộng hai lần."
        value={reference}
        onChange={setReference}
      />
      <TextField label="Nội dung" name="content" optional value={content} onChange={setContent} />
    </FormDialog>
  );
}
