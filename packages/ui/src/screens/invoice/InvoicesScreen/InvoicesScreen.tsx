import {
  dataOf,
  formatExactPrice,
  formatNumber,
  type InvoiceStatusCount,
  type InvoicesView,
  type InvoiceTotals,
  PATH,
  type Remote,
} from '@chophien/domain';
import { ReceiptText } from 'lucide-react';
import { Figures } from '../../../components/Figures/Figures';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { InvoiceFilters } from '../InvoiceList/InvoiceFilters';
import { type InvoicePage, InvoiceTable } from '../InvoiceList/InvoiceTable';

export interface InvoicesScreenProps {
  /** This page's invoices, and how many match. */
  invoices: InvoicePage;
  /** The sums of the chosen days, whatever the status. */
  totals: Remote<InvoiceTotals>;
  /** How many of the chosen days have each status. */
  counts: Remote<readonly InvoiceStatusCount[]>;
  /** The filters and the page. */
  view: InvoicesView;
  /** Called with the filters that the user asks for. */
  onViewChange: (view: InvoicesView) => void;
}

function figuresOf(totals?: InvoiceTotals) {
  return [
    { label: 'Số hóa đơn', value: totals && formatNumber(totals.total) },
    { label: 'Đã chi', value: totals && formatExactPrice(totals.amount) },
    { label: 'Cần thanh toán', value: totals && formatExactPrice(totals.open_amount) },
    { label: 'Được hoàn', value: totals && formatExactPrice(totals.refunded) },
  ];
}

export function InvoicesScreen({
  invoices,
  totals,
  counts,
  view,
  onViewChange,
}: InvoicesScreenProps) {
  const hasNone = dataOf(totals)?.total === 0 && !view.from && !view.to;

  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>Hóa đơn</Heading>
        {!hasNone && totals.status !== 'error' && <Figures items={figuresOf(dataOf(totals))} />}
        {!hasNone && (
          <InvoiceFilters
            path={PATH.invoices}
            view={view}
            counts={dataOf(counts)}
            onViewChange={onViewChange}
          />
        )}
        <InvoiceTable
          path={PATH.invoices}
          view={view}
          invoices={invoices}
          empty={
            <EmptyState
              icon={ReceiptText}
              title="Bạn chưa có hóa đơn nào"
              action={<ButtonLink href={PATH.myListings}>Chọn tin để mua dịch vụ</ButtonLink>}
            >
              Mỗi lần bạn mua VIP, lượt đẩy tin hay gói thành viên, hóa đơn sẽ nằm ở đây.
            </EmptyState>
          }
        />
      </Stack>
    </Container>
  );
}
