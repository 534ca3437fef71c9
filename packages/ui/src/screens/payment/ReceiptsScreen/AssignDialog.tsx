import { formatExactPrice, type Receipt } from '@chophien/domain';
import { useState } from 'react';
import { Facts } from '../../../components/Facts/Facts';
import { Alert } from '../../../primitives/Alert/Alert';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';
import { warningOf } from './problems';
import type { Payer, ReceiptsScreenProps } from './props';

interface AssignDialogProps extends Pick<ReceiptsScreenProps, 'onFindPayer' | 'onAssign'> {
  receipt: Receipt;
  onClose: () => void;
}

/** Money cannot be taken back, so the name behind the number is shown before it moves. */
export function AssignDialog({ receipt, onFindPayer, onAssign, onClose }: AssignDialogProps) {
  const [phone, setPhone] = useState(receipt.user?.phone ?? '');
  const [found, setFound] = useState<Payer & { phone: string }>();
  const search = useAttempt(() => {});
  const assignment = useAttempt(onClose);

  const payer = found?.phone === phone ? found : undefined;
  const { busy, failure } = payer ? assignment : search;
  const amount = formatExactPrice(receipt.amount);
  const warning = warningOf(receipt);

  async function findPayer() {
    const result = await onFindPayer(phone);
    if (!('user_id' in result)) return result;
    setFound({ ...result, phone });
    return null;
  }

  function submit() {
    if (payer) void assignment.attempt(() => onAssign(receipt.id, payer.user_id));
    else void search.attempt(findPayer);
  }

  return (
    <FormDialog
      title="Cộng khoản chuyển vào ví"
      submitLabel={payer ? `Cộng ${amount}` : 'Tìm tài khoản'}
      busy={busy}
      failure={failure}
      onSubmit={submit}
      onClose={onClose}
    >
      <Facts
        items={[
          { label: 'Nội dung', value: receipt.content || 'Không có' },
          { label: 'Số tiền', value: amount, strong: true },
        ]}
      />
      {warning && <Alert tone="caution">{warning}</Alert>}
      <PhoneField
        label="Số điện thoại người nạp"
        name="phone"
        autoFocus
        value={phone}
        onChange={setPhone}
      />
      {payer && (
        <Alert tone="info">
          Tiền sẽ vào số dư chính của <strong>{payer.full_name}</strong>, và không lấy lại được.
        </Alert>
      )}
    </FormDialog>
  );
}
