import {
  type Deposit,
  formatExactPrice,
  formatLedgerTime,
  PATH,
  PAYMENT_PROVIDER_NAME,
} from '@chophien/domain';
import { Wallet } from 'lucide-react';
import { Section } from '../../../components/Section/Section';
import { Container } from '../../../primitives/Container/Container';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { DepositBadge } from '../parts/DepositBadge';
import { DepositForm, type DepositFormProps } from '../parts/DepositForm';

const COLUMNS: TableColumn<Deposit>[] = [
  {
    id: 'code',
    header: 'Lệnh nạp',
    cell: ({ id, code }) => <Link href={`${PATH.deposit}?id=${id}`}>{code}</Link>,
  },
  { id: 'time', header: 'Thời gian', cell: ({ created_at }) => formatLedgerTime(created_at) },
  {
    id: 'provider',
    header: 'Cách thanh toán',
    cell: ({ provider }) => (provider ? PAYMENT_PROVIDER_NAME[provider] : 'Chưa chọn'),
  },
  { id: 'status', header: 'Trạng thái', cell: (deposit) => <DepositBadge deposit={deposit} /> },
  {
    id: 'amount',
    header: 'Số tiền',
    numeric: true,
    cell: ({ amount }) => formatExactPrice(amount),
  },
];

export interface DepositScreenProps extends DepositFormProps {
  /** One page of earlier top-ups, the newest first. */
  history: PagedRows<Deposit>;
  /** Which page that is, from 1. */
  page: number;
}

export function DepositScreen({ history, page, ...form }: DepositScreenProps) {
  return (
    <Container padded>
      <Stack gap={6}>
        <Stack gap={3}>
          <Inline gap={3} justify="between">
            <Heading level={1}>Nạp tiền</Heading>
            <Link href={PATH.bankPayment} variant="standalone">
              Thanh toán qua ngân hàng
            </Link>
          </Inline>
          <DepositForm {...form} />
        </Stack>
        <Section title="Lịch sử nạp tiền">
          <PagedTable
            label="Các lệnh nạp tiền"
            columns={COLUMNS}
            list={history}
            page={page}
            hrefOf={(to) => listHref(PATH.deposit, {}, to)}
            rowName={({ code }) => code}
            empty={
              <EmptyState icon={Wallet} level={3} title="Chưa có lần nạp nào">
                Bạn hãy chọn số tiền ở trên để nạp lần đầu.
              </EmptyState>
            }
          />
        </Section>
      </Stack>
    </Container>
  );
}
