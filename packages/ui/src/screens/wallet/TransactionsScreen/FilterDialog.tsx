import {
  BACKWARD_PERIOD,
  BALANCE_LABELS,
  type Failure,
  invalidFields,
  type TransactionFilter,
  transactionFilterSchema,
  transactionTypeChoices,
  validate,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { DateField } from '../../../primitives/DateField/DateField';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { Select } from '../../../primitives/Select/Select';

const BALANCES = [
  { id: 'main', name: BALANCE_LABELS.main },
  { id: 'promotional', name: BALANCE_LABELS.promotional },
] as const;

interface Props {
  filter: TransactionFilter;
  onApply: (filter: TransactionFilter) => void;
  onClose: () => void;
}

export function FilterDialog({ filter, onApply, onClose }: Props) {
  const formId = useId();
  const [draft, setDraft] = useState(filter);
  const [failure, setFailure] = useState<Failure | null>(null);
  const change = (changes: TransactionFilter) => setDraft({ ...draft, ...changes });

  function apply() {
    const checked = validate(transactionFilterSchema, draft);
    if (!checked.ok) return setFailure(invalidFields(checked.fields));
    const { from, to } = checked.value;
    if (from && to && to < from) return setFailure(invalidFields({ to: BACKWARD_PERIOD }));
    onApply(checked.value);
    onClose();
  }

  return (
    <Dialog
      title="Lọc giao dịch"
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={() => setDraft({})}>
            Đặt lại
          </Button>
          <Button type="submit" form={formId}>
            Áp dụng
          </Button>
        </>
      }
    >
      <Form id={formId} failure={failure} onSubmit={apply}>
        <Select
          label="Loại giao dịch"
          noneLabel="Tất cả"
          choices={transactionTypeChoices()}
          value={draft.type ?? null}
          onChange={(type) => change({ type: type ?? undefined })}
        />
        <Select
          label="Tài khoản"
          noneLabel="Cả hai"
          choices={BALANCES}
          value={draft.balance ?? null}
          onChange={(balance) => change({ balance: balance ?? undefined })}
        />
        <Columns layout="halves" gap={3}>
          <DateField
            label="Từ ngày"
            name="from"
            value={draft.from ?? ''}
            onChange={(from) => change({ from: from || undefined })}
          />
          <DateField
            label="Đến ngày"
            name="to"
            value={draft.to ?? ''}
            onChange={(to) => change({ to: to || undefined })}
          />
        </Columns>
      </Form>
    </Dialog>
  );
}
