import {
  dataOf,
  type Failure,
  formatExactPrice,
  invalidFields,
  readTransferForm,
  TRANSFER_METHOD,
  TRANSFER_STEP,
  type TransferMethod,
} from '@chophien/domain';
import { Users } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Form } from '../../../primitives/Form/Form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Amounts } from './Amounts';
import type { MemberTransferDialogProps } from './props';

export type { MemberTransferDialogProps };

const METHODS = [
  { id: TRANSFER_METHOD.all, name: 'Chuyển đều cho tất cả' },
  { id: TRANSFER_METHOD.separate, name: 'Chuyển riêng từng người' },
];

function Unready({ parties }: Pick<MemberTransferDialogProps, 'parties'>) {
  if (parties.status === 'error') {
    return <ErrorState level={3} failure={parties.failure} onRetry={parties.retry} />;
  }
  if (parties.status === 'ready') {
    return (
      <EmptyState icon={Users} level={3} title="Chưa có thành viên nào nhận được tiền">
        Bạn hãy mời thành viên trước, rồi chuyển tiền khi họ đã nhận lời.
      </EmptyState>
    );
  }
  return (
    <Stack gap={3}>
      <Skeleton width="short" />
      <Skeleton shape="control" />
      <Skeleton shape="control" />
    </Stack>
  );
}

/** An agent's transfer to its members: first the method, then the amounts. */
export function MemberTransferDialog({ parties, onTransfer, onClose }: MemberTransferDialogProps) {
  const formId = useId();
  const [step, setStep] = useState<number>(TRANSFER_STEP.type);
  const [method, setMethod] = useState<TransferMethod>(TRANSFER_METHOD.all);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<Failure | null>(null);
  const [busy, setBusy] = useState(false);

  const known = dataOf(parties);
  const ids = known?.members.map(({ id }) => id) ?? [];
  const { members, total, problems } = readTransferForm(method, ids, typed);
  const isFirstStep = step === TRANSFER_STEP.type;
  const isReady = known && ids.length > 0;

  useEffect(() => {
    if (!isFirstStep) document.getElementById(formId)?.querySelector('input')?.focus();
  }, [isFirstStep, formId]);

  async function submit() {
    if (isFirstStep) return setStep(TRANSFER_STEP.input);
    if (busy) return;
    if (Object.keys(problems).length > 0) return setFailure(invalidFields(problems));

    setBusy(true);
    const refusal = await onTransfer({ method, members });
    setBusy(false);
    if (refusal) setFailure(refusal);
    else onClose();
  }

  function goBack() {
    setFailure(null);
    setStep(TRANSFER_STEP.type);
  }

  const sendLabel = total > 0 ? `Chuyển ${formatExactPrice(total)}` : 'Chuyển';
  const actions = (
    <>
      <Button variant="outline" onPress={isFirstStep ? onClose : goBack}>
        {isFirstStep ? 'Hủy' : 'Quay lại'}
      </Button>
      <Button type="submit" form={formId} busy={busy}>
        {isFirstStep ? 'Tiếp tục' : sendLabel}
      </Button>
    </>
  );

  return (
    <Dialog title="Chuyển tiền cho thành viên" onClose={onClose} actions={isReady && actions}>
      {isReady ? (
        <Form id={formId} failure={failure} onSubmit={() => void submit()}>
          <Text size="small" tone="muted">
            {`Bước ${step}/2: ${isFirstStep ? 'chọn cách chuyển' : 'nhập số tiền'}`}
          </Text>
          {isFirstStep ? (
            <RadioGroup
              label="Cách chuyển"
              hint={`Tiền lấy từ tài khoản chính của bạn, hiện có ${formatExactPrice(known.balance)}.`}
              choices={METHODS}
              value={method}
              onChange={setMethod}
            />
          ) : (
            <Amounts
              {...known}
              method={method}
              typed={typed}
              onType={(field, text) => setTyped({ ...typed, [field]: text })}
            />
          )}
        </Form>
      ) : (
        <Unready parties={parties} />
      )}
    </Dialog>
  );
}
