import type { ReactNode } from 'react';

type SortDirection = 'ascending' | 'descending';

export interface TableColumn<Row, Id extends string = string> {
  id: Id;
  /** Its heading, and the label of its value in a card. */
  header: string;
  cell: (row: Row) => ReactNode;
  /** Figures line up at the end and never wrap. */
  numeric?: boolean;
  /** Makes it sortable, in this direction at the first press. */
  sortFirst?: SortDirection;
}

export interface TableSort<Id extends string = string> {
  column: Id;
  direction: SortDirection;
}

export interface TableSelection<Key> {
  /** The keys of the ticked rows. Those of other pages are kept, and counted. */
  keys: ReadonlySet<Key>;
  onChange: (keys: Set<Key>) => void;
  /** Buttons that act on the ticked rows. They show once there is one. */
  actions: ReactNode;
}

/** The selection with these keys ticked or cleared. */
export function withKeys<Key>(selected: ReadonlySet<Key>, keys: readonly Key[], ticked: boolean) {
  const next = new Set(selected);
  for (const key of keys) {
    if (ticked) next.add(key);
    else next.delete(key);
  }
  return next;
}
