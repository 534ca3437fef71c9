import {
  countPages,
  dataOf,
  formatExactPrice,
  formatLedgerTime,
  formatMoneyChange,
  mapRemote,
  PATH,
  type Remote,
  TRANSACTION_TYPE_LABELS,
  type Transaction,
  type TransactionFilter,
  type TransactionPage,
  transactionsUrl,
} from '@chophien/domain';
import { History, SearchX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Text } from '../../../primitives/Text/Text';

interface Props {
  transactions: Remote<TransactionPage>;
  filter: TransactionFilter;
  page: number;
}

/** While one balance is chosen, the figures are of that balance alone. */
function columnsFor(filter: TransactionFilter, page: number): TableColumn<Transaction>[] {
  const { balance } = filter;
  return [
    {
      id: 'description',
      header: 'Giao dịch',
      cell: ({ id, type, description, created_at }) => (
        <>
          <Link href={transactionsUrl(filter, { page, id })} variant="quiet">
            <Text as="span" tone="brand" weight="strong">
              {description}
            </Text>
          </Link>
          <Text size="small" tone="muted" weight="regular">
            {`${TRANSACTION_TYPE_LABELS[type]} · ${formatLedgerTime(created_at)}`}
          </Text>
        </>
      ),
    },
    {
      id: 'amount',
      header: 'Số tiền',
      numeric: true,
      cell(row) {
        const amount = row[balance ?? 'amount'];
        return (
          <Text weight="strong" tone={amount > 0 ? 'brand' : 'plain'}>
            {formatMoneyChange(amount)}
          </Text>
        );
      },
    },
    {
      id: 'after',
      header: 'Số dư sau đó',
      numeric: true,
      cell: (row) =>
        formatExactPrice(
          balance ? row[`${balance}_after`] : row.main_after + row.promotional_after,
        ),
    },
  ];
}

function Nothing({ isNarrowed }: { isNarrowed: boolean }) {
  if (isNarrowed) {
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy giao dịch phù hợp"
        action={
          <ButtonLink href={PATH.transactions} variant="soft">
            Xem tất cả giao dịch
          </ButtonLink>
        }
      />
    );
  }
  return (
    <EmptyState icon={History} title="Chưa có giao dịch nào">
      Mỗi lần bạn nạp tiền, mua dịch vụ hay được hoàn tiền đều được ghi lại ở đây.
    </EmptyState>
  );
}

export function TransactionTable({ transactions, filter, page }: Props) {
  return (
    <>
      <DataTable
        label="Giao dịch"
        columns={columnsFor(filter, page)}
        rows={mapRemote(transactions, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ description }) => description}
        empty={<Nothing isNarrowed={page > 1 || Object.values(filter).some(Boolean)} />}
      />
      <Pagination
        page={page}
        pageCount={countPages(dataOf(transactions)?.total ?? 0)}
        hrefOf={(to) => transactionsUrl(filter, { page: to })}
      />
    </>
  );
}
