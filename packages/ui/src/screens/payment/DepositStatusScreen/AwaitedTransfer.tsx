import { dataOf } from '@chophien/domain';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Spinner } from '../../../primitives/Spinner/Spinner';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TransferDetails } from '../TransferDetails/TransferDetails';
import type { DepositStatusScreenProps } from './props';

type AwaitedTransferProps = Pick<DepositStatusScreenProps, 'transfer' | 'banks' | 'onBankChange'>;

export function AwaitedTransfer({ transfer, banks, onBankChange }: AwaitedTransferProps) {
  return (
    <Stack gap={4}>
      <Stack gap={1}>
        <Inline gap={2} wrap={false}>
          <Spinner />
          <Heading level={2}>Đang chờ bạn chuyển khoản</Heading>
        </Inline>
        <Text tone="muted">Trang này tự cập nhật khi tiền đến.</Text>
      </Stack>
      {banks.length > 1 && (
        <RadioGroup
          label="Chuyển đến"
          variant="pills"
          choices={banks.map(({ id, bank_name }) => ({ id, name: bank_name }))}
          value={dataOf(transfer)?.bank.id ?? null}
          onChange={onBankChange}
        />
      )}
      {transfer.status === 'ready' && <TransferDetails order={transfer.data} />}
      {transfer.status === 'error' && (
        <ErrorState level={3} failure={transfer.failure} onRetry={transfer.retry} />
      )}
      {transfer.status === 'loading' &&
        ['bank', 'name', 'number', 'amount', 'memo'].map((row) => (
          <Skeleton key={row} shape="control" />
        ))}
    </Stack>
  );
}
