import { dataOf, type Remote } from '@chophien/domain';
import type { ReactNode } from 'react';
import { ErrorState } from '../ErrorState/ErrorState';
import type { MenuItem } from '../Menu/Menu';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import { BulkBar } from './BulkBar';
import { type TableColumn, type TableSelection, type TableSort, withKeys } from './columns';
import * as styles from './DataTable.css';
import { HeaderRow } from './HeaderRow';
import { BodyRow, SkeletonRows } from './Rows';
import { Tick } from './Tick';

export type { TableColumn, TableSelection, TableSort };

export interface DataTableProps<Row, Key extends string | number, Id extends string> {
  /** What the rows are, for screen readers. */
  label: string;
  /** The first column names the row, and is the title of its card on a phone. */
  columns: readonly TableColumn<Row, Id>[];
  /** One page of rows, already in order. */
  rows: Remote<readonly Row[]>;
  /** What tells one row from another. */
  rowKey: (row: Row) => Key;
  /** A row's name in the labels of its checkbox and menu. */
  rowName: (row: Row) => string;
  /** Stands in for the table when there are no rows: an `EmptyState`. */
  empty: ReactNode;
  /** The order in force. */
  sort?: TableSort<NoInfer<Id>>;
  /** Called with the order that the user asks for. */
  onSortChange?: (sort: TableSort<Id>) => void;
  /** Adds checkboxes and a bar of bulk actions: `keys`, `onChange` and `actions`. */
  selection?: TableSelection<Key>;
  /** The menu at the end of a row. A row with no items has none. */
  rowActions?: (row: Row) => readonly MenuItem[];
  /** How many rows the skeleton has. */
  loadingRows?: number;
}

// A native table: React Aria's is a grid that takes over the arrow keys, which suits no list of cards.
export function DataTable<Row, Key extends string | number, Id extends string>(
  props: DataTableProps<Row, Key, Id>,
) {
  const { columns, rows, rowKey, rowName, selection, rowActions, loadingRows = 5 } = props;
  const data = dataOf(rows);

  if (rows.status === 'error') return <ErrorState failure={rows.failure} onRetry={rows.retry} />;
  if (data?.length === 0) return props.empty;

  function tick(keys: readonly Key[], label: string, labelOnPhones?: boolean) {
    if (!selection) return undefined;
    return (
      <Tick
        label={label}
        labelOnPhones={labelOnPhones}
        ticked={keys.filter((key) => selection.keys.has(key)).length}
        total={keys.length}
        onChange={(ticked) => selection.onChange(withKeys(selection.keys, keys, ticked))}
      />
    );
  }

  return (
    <div className={styles.root}>
      <VisuallyHidden role="status">{!data && 'Đang tải dữ liệu'}</VisuallyHidden>
      <div className={styles.frame}>
        <table className={styles.table} aria-label={props.label} aria-busy={!data}>
          <thead className={styles.head}>
            <HeaderRow
              columns={columns}
              sort={props.sort}
              onSortChange={props.onSortChange}
              tick={tick(data?.map(rowKey) ?? [], 'Chọn tất cả', true)}
              hasActions={Boolean(rowActions)}
            />
          </thead>
          <tbody className={styles.body}>
            {data?.map((row) => (
              <BodyRow
                key={rowKey(row)}
                row={row}
                name={rowName(row)}
                columns={columns}
                tick={tick([rowKey(row)], `Chọn ${rowName(row)}`)}
                actions={rowActions?.(row)}
              />
            ))}
            {!data && (
              <SkeletonRows
                count={loadingRows}
                columns={columns}
                hasTick={Boolean(selection)}
                hasActions={Boolean(rowActions)}
              />
            )}
          </tbody>
        </table>
      </div>
      {selection && <BulkBar count={selection.keys.size}>{selection.actions}</BulkBar>}
    </div>
  );
}
