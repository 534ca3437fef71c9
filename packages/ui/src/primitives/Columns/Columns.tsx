import type { ReactNode } from 'react';
import type { Space } from '../../theme/scale';
import { columns } from './Columns.css';

export interface ColumnsProps {
  /** `pair` is always two. The others stack below 576 (`halves`), 768 (`thirds`) or 990 px. */
  layout: 'pair' | 'halves' | 'thirds' | 'aside';
  /** Space between columns and rows, in steps of 4 px. */
  gap: Space;
  /** One cell each. */
  children: ReactNode;
}

export function Columns({ layout, gap, children }: ColumnsProps) {
  return <div className={columns({ layout, gap })}>{children}</div>;
}
