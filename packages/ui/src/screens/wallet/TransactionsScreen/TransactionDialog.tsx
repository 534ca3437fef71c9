import {
  BALANCE_LABELS,
  dataOf,
  formatExactPrice,
  formatLedgerTime,
  formatMoneyChange,
  PATH,
  type Remote,
  TRANSACTION_TYPE_LABELS,
  type Transaction,
  transactionCode,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { CopyButton } from '../../../primitives/CopyButton/CopyButton';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

function Details({ transaction }: { transaction: Transaction }) {
  const code = transactionCode(transaction.id);
  const changes = (['main', 'promotional'] as const)
    .filter((balance) => transaction[balance] !== 0)
    .map((balance) => ({
      label: BALANCE_LABELS[balance],
      value: formatMoneyChange(transaction[balance]),
    }));

  return (
    <Stack gap={4}>
      <Text weight="strong">{transaction.description}</Text>
      <Facts
        items={[
          {
            label: 'Mã giao dịch',
            value: (
              <Inline gap={1} justify="end">
                <span>{code}</span>
                <CopyButton value={code} label="Sao chép mã giao dịch" />
              </Inline>
            ),
          },
          { label: 'Loại', value: TRANSACTION_TYPE_LABELS[transaction.type] },
          { label: 'Thời gian', value: formatLedgerTime(transaction.created_at) },
          ...changes,
          { label: 'Số tiền', value: formatMoneyChange(transaction.amount), strong: true },
        ]}
      />
      <Stack gap={2}>
        <Heading level={3}>Số dư sau giao dịch</Heading>
        <Facts
          items={[
            { label: BALANCE_LABELS.main, value: formatExactPrice(transaction.main_after) },
            {
              label: BALANCE_LABELS.promotional,
              value: formatExactPrice(transaction.promotional_after),
            },
          ]}
        />
      </Stack>
    </Stack>
  );
}

interface Props {
  transaction: Remote<Transaction>;
  onClose: () => void;
}

export function TransactionDialog({ transaction, onClose }: Props) {
  const url = dataOf(transaction)?.url;
  const subject = url && (
    <ButtonLink href={url} variant="soft">
      {url.startsWith(PATH.invoices) ? 'Xem hóa đơn' : 'Xem chi tiết'}
    </ButtonLink>
  );

  return (
    <Dialog title="Chi tiết giao dịch" onClose={onClose} actions={subject}>
      {transaction.status === 'ready' && <Details transaction={transaction.data} />}
      {transaction.status === 'loading' && (
        <Stack gap={4}>
          <Skeleton width="long" />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
          <Skeleton width="half" />
        </Stack>
      )}
      {transaction.status === 'error' && (
        <ErrorState
          title="Không tải được giao dịch"
          level={3}
          failure={transaction.failure}
          onRetry={transaction.retry}
        />
      )}
    </Dialog>
  );
}
