import { countPages, dataOf, mapRemote, type Remote } from '@chophien/domain';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { DataTable, type DataTableProps } from '../../../primitives/DataTable/DataTable';
import { Pagination } from '../../../primitives/Pagination/Pagination';

export type PagedRows<Row> = Remote<{ items: readonly Row[]; total: number }>;

interface PagedTableProps<Row>
  extends Pick<
    DataTableProps<Row, number, string>,
    'label' | 'columns' | 'rowName' | 'rowActions' | 'empty'
  > {
  list: PagedRows<Row>;
  page: number;
  hrefOf: (page: number) => string;
}

export { listHref } from '@chophien/domain';

export function PagedTable<Row extends { id: number }>({
  list,
  page,
  hrefOf,
  empty,
  ...table
}: PagedTableProps<Row>) {
  const data = dataOf(list);
  return (
    <>
      <DataTable
        {...table}
        rows={mapRemote(list, ({ items }) => items)}
        rowKey={({ id }) => id}
        empty={page > 1 ? <PastLastPage page={page} firstHref={hrefOf(1)} /> : empty}
      />
      {data && data.items.length > 0 && (
        <Pagination page={page} pageCount={countPages(data.total)} hrefOf={hrefOf} />
      )}
    </>
  );
}
