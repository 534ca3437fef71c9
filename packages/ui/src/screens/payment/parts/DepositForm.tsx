import {
  dataOf,
  type Failure,
  formatExactPrice,
  formatNumber,
  invalidFields,
  MAX_DEPOSIT,
  MIN_DEPOSIT,
  type PaymentMethod,
  type PaymentProvider,
  type Remote,
  readDepositAmount,
  SUGGESTED_DEPOSITS,
} from '@chophien/domain';
import { useState } from 'react';
import { Facts } from '../../../components/Facts/Facts';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Form } from '../../../primitives/Form/Form';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { PaymentMethods } from '../PaymentMethods/PaymentMethods';

const FIRST_AMOUNT = 200_000;

const SUGGESTIONS = SUGGESTED_DEPOSITS.map((id) => ({ id, name: formatExactPrice(id) }));

export interface DepositFormProps {
  /** The ways to pay that are on offer. */
  methods: Remote<readonly PaymentMethod[]>;
  /** The main balance, once it is known. */
  balance?: number;
  /** The top-up is being started. */
  busy: boolean;
  /** Why the last one could not be started. */
  failure: Failure | null;
  /** Called with a valid amount. */
  onDeposit: (amount: number, provider: PaymentProvider) => void;
}

export function DepositForm({ methods, balance, busy, failure, onDeposit }: DepositFormProps) {
  const [text, setText] = useState(formatNumber(FIRST_AMOUNT));
  const [picked, setPicked] = useState<PaymentProvider>();
  const [refusal, setRefusal] = useState<Failure | null>(null);

  const reading = readDepositAmount(text);
  const amount = 'amount' in reading ? reading.amount : undefined;
  const provider = picked ?? dataOf(methods)?.[0]?.provider;
  const exact = (value?: number) => (value === undefined ? '—' : formatExactPrice(value));

  function submit() {
    setRefusal('error' in reading ? invalidFields({ amount: reading.error }) : null);
    if (amount && provider) onDeposit(amount, provider);
  }

  function suggest(suggested: number) {
    setText(formatNumber(suggested));
    setRefusal(null);
  }

  if (methods.status === 'error') {
    return (
      <Card>
        <ErrorState failure={methods.failure} onRetry={methods.retry} />
      </Card>
    );
  }
  return (
    <Card>
      <Form failure={refusal ?? failure} onSubmit={submit}>
        <RadioGroup
          label="Chọn nhanh"
          variant="pills"
          choices={SUGGESTIONS}
          value={amount ?? null}
          onChange={suggest}
        />
        <MoneyField
          label="Số tiền nạp"
          name="amount"
          hint={`Từ ${formatExactPrice(MIN_DEPOSIT)} đến ${formatExactPrice(MAX_DEPOSIT)}.`}
          value={text}
          onChange={setText}
        />
        {methods.status === 'ready' ? (
          <PaymentMethods methods={methods.data} value={provider ?? null} onChange={setPicked} />
        ) : (
          <Stack gap={2}>
            <Skeleton width="short" />
            <Skeleton shape="control" />
            <Skeleton shape="control" />
            <Skeleton shape="control" />
          </Stack>
        )}
        <Columns layout="halves" gap={6}>
          <Facts
            items={[
              { label: 'Số dư chính hiện tại', value: exact(balance) },
              { label: 'Nạp thêm', value: exact(amount) },
              {
                label: 'Số dư sau khi nạp',
                value: exact(balance === undefined ? undefined : amount && balance + amount),
                strong: true,
              },
            ]}
          />
          <Stack gap={2}>
            <Button type="submit" fullWidth busy={busy} disabled={!provider}>
              {amount ? `Nạp ${formatExactPrice(amount)}` : 'Nạp tiền'}
            </Button>
            <Text size="small" tone="muted">
              Tiền trong ví dùng để mua dịch vụ và không rút ra được.
            </Text>
          </Stack>
        </Columns>
      </Form>
    </Card>
  );
}
