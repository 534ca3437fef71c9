import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, type MenuItem } from '../Menu/Menu';
import { Skeleton } from '../Skeleton/Skeleton';
import type { TableColumn } from './columns';
import * as styles from './Rows.css';

interface BodyRowProps<Row> {
  row: Row;
  name: string;
  columns: readonly TableColumn<Row>[];
  tick: ReactNode;
  actions: readonly MenuItem[] | undefined;
}

export function BodyRow<Row>({ row, name, columns, tick, actions }: BodyRowProps<Row>) {
  const [first, ...rest] = columns;

  return (
    <tr className={styles.row}>
      {tick && <td className={styles.tickCell}>{tick}</td>}
      <th scope="row" className={styles.title}>
        {first?.cell(row)}
      </th>
      {rest.map(({ id, header, numeric, cell }) => (
        <td key={id} className={styles.cell({ numeric })} data-label={header}>
          <div>{cell(row)}</div>
        </td>
      ))}
      {actions && (
        <td className={styles.actionsCell}>
          {actions.length > 0 && (
            <Menu
              label={`Thao tác với ${name}`}
              items={actions}
              variant="plain"
              icon={Ellipsis}
              iconOnly
            />
          )}
        </td>
      )}
    </tr>
  );
}

interface SkeletonRowsProps<Row> {
  count: number;
  columns: readonly TableColumn<Row>[];
  hasTick: boolean;
  hasActions: boolean;
}

export function SkeletonRows<Row>({ count, columns, hasTick, hasActions }: SkeletonRowsProps<Row>) {
  return Array.from({ length: count }, (_, position) => position).map((position) => (
    <tr key={position} className={styles.row}>
      {hasTick && <td className={styles.tickCell} />}
      <td className={styles.title}>
        <Skeleton width="long" />
      </td>
      {columns.slice(1).map(({ id, header }) => (
        <td key={id} className={styles.cell()} data-label={header}>
          <div className={styles.awaited}>
            <Skeleton />
          </div>
        </td>
      ))}
      {hasActions && <td className={styles.actionsCell} />}
    </tr>
  ));
}
