import {
  countPages,
  dataOf,
  describeLines,
  formatDate,
  formatExactPrice,
  formatPhone,
  type Invoice,
  type InvoicesView,
  invoicesViewUrl,
  mapRemote,
  type Remote,
} from '@chophien/domain';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Text } from '../../../primitives/Text/Text';
import { InvoiceStatusBadge } from './InvoiceStatusBadge';

export type InvoicePage = Remote<{ items: readonly Invoice[]; total: number }>;

interface InvoiceTableProps {
  path: string;
  view: InvoicesView;
  invoices: InvoicePage;
  showsBuyer?: boolean;
  /** For when there is none, whatever the filters. */
  empty: ReactNode;
}

function TwoLines({ first, second }: { first: string; second: string | null }) {
  return (
    <>
      <Text as="div">{first}</Text>
      {second && (
        <Text as="div" size="small" tone="muted" lines={2}>
          {second}
        </Text>
      )}
    </>
  );
}

const BUYER: TableColumn<Invoice> = {
  id: 'buyer',
  header: 'Người mua',
  cell: ({ buyer }) => (
    <TwoLines first={buyer.name} second={buyer.phone && formatPhone(buyer.phone)} />
  ),
};

const DETAILS: TableColumn<Invoice>[] = [
  {
    id: 'date',
    header: 'Ngày lập',
    numeric: true,
    cell: ({ created_at }) => formatDate(created_at),
  },
  { id: 'total', header: 'Tổng tiền', numeric: true, cell: ({ total }) => formatExactPrice(total) },
  {
    id: 'status',
    header: 'Trạng thái',
    cell: (invoice) => <InvoiceStatusBadge invoice={invoice} />,
  },
];

export function InvoiceTable({ path, view, invoices, showsBuyer, empty }: InvoiceTableProps) {
  const hrefOf = (page: number) => invoicesViewUrl(path, { ...view, page });
  const subject: TableColumn<Invoice> = {
    id: 'invoice',
    header: 'Hóa đơn',
    cell: ({ id, number, lines, classified_title }) => (
      <>
        <Link href={invoicesViewUrl(path, { ...view, id })}>{describeLines(lines)}</Link>
        <Text as="div" size="small" tone="muted" weight="regular" lines={2}>
          {classified_title ? `${number} · ${classified_title}` : number}
        </Text>
      </>
    ),
  };

  function whyEmpty() {
    if (view.page > 1) return <PastLastPage page={view.page} firstHref={hrefOf(1)} />;
    if (hrefOf(1) === path) return empty;
    return (
      <EmptyState
        icon={SearchX}
        title="Không tìm thấy hóa đơn phù hợp"
        action={
          <ButtonLink href={path} variant="outline">
            Bỏ bộ lọc
          </ButtonLink>
        }
      />
    );
  }

  return (
    <>
      <DataTable
        label="Hóa đơn"
        columns={[subject, ...(showsBuyer ? [BUYER] : []), ...DETAILS]}
        rows={mapRemote(invoices, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ number }) => number}
        empty={whyEmpty()}
      />
      <Pagination
        page={view.page}
        pageCount={countPages(dataOf(invoices)?.total ?? 0)}
        hrefOf={hrefOf}
      />
    </>
  );
}
