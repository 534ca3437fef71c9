import type { ComponentType } from 'react';
import * as styles from './Chart.css';
import type { ChartSeries } from './chartData';

export type Swatch = ComponentType<{ position: number }>;

interface LegendProps {
  series: readonly ChartSeries[];
  swatch: Swatch;
  /** The value to show beside each name. */
  reading?: (series: ChartSeries) => string;
}

export function Legend({ series, swatch: Sample, reading }: LegendProps) {
  return (
    <ul className={styles.legend}>
      {series.map((one, position) => (
        <li key={one.name}>
          <span className={styles.legendName}>
            <svg className={styles.swatch} width={28} height={14} aria-hidden="true">
              <Sample position={position} />
            </svg>
            {one.name}
          </span>{' '}
          {reading && <span className={styles.reading}>{reading(one)}</span>}
        </li>
      ))}
    </ul>
  );
}
