import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import type { TableColumn, TableSort } from './columns';
import { sortButton } from './controls.css';
import * as styles from './DataTable.css';

const ARROWS = { ascending: ArrowUp, descending: ArrowDown };
const REVERSE = { ascending: 'descending', descending: 'ascending' } as const;

interface HeaderRowProps<Row, Id extends string> {
  columns: readonly TableColumn<Row, Id>[];
  sort: TableSort<Id> | undefined;
  onSortChange: ((sort: TableSort<Id>) => void) | undefined;
  tick: ReactNode;
  hasActions: boolean;
}

export function HeaderRow<Row, Id extends string>(props: HeaderRowProps<Row, Id>) {
  const { columns, sort, onSortChange, tick, hasActions } = props;

  return (
    <tr className={styles.headerRow}>
      {tick && (
        <th scope="col" className={styles.header({ kind: 'tick' })}>
          {tick}
        </th>
      )}
      {columns.map(({ id, header, numeric, sortFirst }) => {
        const direction = sort?.column === id ? sort.direction : undefined;
        const next = direction ? REVERSE[direction] : sortFirst;
        const sortable = sortFirst && next && onSortChange;

        return (
          <th
            key={id}
            scope="col"
            className={styles.header({ kind: sortable ? 'sortable' : 'plain', numeric })}
            aria-sort={direction}
          >
            {sortable ? (
              <button
                type="button"
                className={sortButton}
                onClick={() => onSortChange({ column: id, direction: next })}
              >
                {header}
                <Icon of={direction ? ARROWS[direction] : ChevronsUpDown} size="small" />
              </button>
            ) : (
              header
            )}
          </th>
        );
      })}
      {hasActions && (
        <th scope="col" className={styles.header({ kind: 'plain' })}>
          <VisuallyHidden>Thao tác</VisuallyHidden>
        </th>
      )}
    </tr>
  );
}
