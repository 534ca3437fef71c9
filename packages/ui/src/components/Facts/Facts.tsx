import type { ReactNode } from 'react';
import * as styles from './Facts.css';

export interface Fact {
  label: string;
  value: ReactNode;
  /** Sets it apart, as a total. */
  strong?: boolean;
}

export interface FactsProps {
  /** One row each. */
  items: readonly Fact[];
}

export function Facts({ items }: FactsProps) {
  return (
    <dl className={styles.facts}>
      {items.map(({ label, value, strong }) => (
        <div key={label} className={strong ? styles.strongRow : styles.row}>
          <dt className={strong ? undefined : styles.label}>{label}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
