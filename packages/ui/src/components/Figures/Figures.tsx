import { Skeleton } from '../../primitives/Skeleton/Skeleton';
import * as styles from './Figures.css';

export interface Figure {
  label: string;
  /** Already formatted. Left out while it loads. */
  value?: string;
  /** A few words under the value. */
  hint?: string;
}

export interface FiguresProps {
  /** Two to six tiles. On a phone they stand two to a row. */
  items: readonly Figure[];
}

export function Figures({ items }: FiguresProps) {
  return (
    <dl className={styles.figures}>
      {items.map(({ label, value, hint }) => (
        <div key={label} className={styles.tile}>
          <dt className={styles.note}>{label}</dt>
          <dd className={styles.value}>{value ?? <Skeleton width="long" />}</dd>
          {hint && <dd className={styles.note}>{hint}</dd>}
        </div>
      ))}
    </dl>
  );
}
