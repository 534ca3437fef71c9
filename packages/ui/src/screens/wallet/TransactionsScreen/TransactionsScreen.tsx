import {
  BALANCE_LABELS,
  dataOf,
  formatExactPrice,
  formatMoneyChange,
  PATH,
  type Remote,
  type Transaction,
  type TransactionFilter,
  type TransactionPage,
  type WalletSummary,
} from '@chophien/domain';
import { Download, Plus } from 'lucide-react';
import { Figures } from '../../../components/Figures/Figures';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Filters } from './Filters';
import { TransactionDialog } from './TransactionDialog';
import { TransactionTable } from './TransactionTable';

export interface TransactionsScreenProps {
  /** The balances now. */
  wallet: Remote<WalletSummary>;
  /** This page's transactions, and the sums of all that match. */
  transactions: Remote<TransactionPage>;
  /** The filter in force. */
  filter: TransactionFilter;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The transaction that is open over the list. */
  detail?: Remote<Transaction>;
  /** Whether the CSV file is being made. */
  exporting?: boolean;
  /** Called with the filter that was chosen in the dialog. */
  onFilterChange: (filter: TransactionFilter) => void;
  /** Called to download all that match. */
  onExport: () => void;
  /** Called when the open transaction is closed. */
  onCloseDetail: () => void;
}

function figureOf<T>(remote: Remote<T>, format: (data: T) => string): string | undefined {
  if (remote.status === 'loading') return undefined;
  return remote.status === 'ready' ? format(remote.data) : '—';
}

export function TransactionsScreen(props: TransactionsScreenProps) {
  const { wallet, transactions, filter, page, detail } = props;
  const scope = Object.values(filter).some(Boolean) ? 'Theo bộ lọc' : 'Từ trước đến nay';

  return (
    <Container padded>
      <Stack gap={4}>
        <Inline gap={3} justify="between">
          <Heading level={1}>Lịch sử giao dịch</Heading>
          <ButtonLink href={PATH.deposit} icon={Plus}>
            Nạp tiền
          </ButtonLink>
        </Inline>
        <Figures
          items={[
            {
              label: BALANCE_LABELS.main,
              value: figureOf(wallet, (data) => formatExactPrice(data.main_balance)),
              hint: 'Tiền bạn đã nạp',
            },
            {
              label: 'Khuyến mãi',
              value: figureOf(wallet, (data) => formatExactPrice(data.promotional_balance)),
              hint: 'Được trừ trước',
            },
            {
              label: 'Tiền vào',
              value: figureOf(transactions, (data) => formatMoneyChange(data.money_in)),
              hint: scope,
            },
            {
              label: 'Tiền ra',
              value: figureOf(transactions, (data) => formatMoneyChange(-data.money_out)),
              hint: scope,
            },
          ]}
        />
        <Inline gap={2} justify="between">
          <Filters filter={filter} onChange={props.onFilterChange} />
          <Button
            variant="plain"
            icon={Download}
            busy={props.exporting}
            disabled={dataOf(transactions)?.total === 0}
            onPress={props.onExport}
          >
            Tải tệp CSV
          </Button>
        </Inline>
        <TransactionTable transactions={transactions} filter={filter} page={page} />
      </Stack>
      {detail && <TransactionDialog transaction={detail} onClose={props.onCloseDetail} />}
    </Container>
  );
}
