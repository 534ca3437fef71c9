import type { ReactNode } from 'react';
import { Text } from '../Text/Text';
import { formatTicks, type ValueAxis, valueAxis } from './axes';
import * as styles from './Chart.css';
import {
  type ChartData,
  type ChartUnit,
  describePoint,
  formatValue,
  knownValues,
} from './chartData';
import { LabelRow } from './LabelRow';
import { Legend, type Swatch } from './Legend';
import { gridLine, zeroLine } from './marks.css';
import { useCursor } from './useCursor';

interface PlotProps {
  label: string;
  data: ChartData;
  unit?: ChartUnit;
  fromZero: boolean;
  swatch: Swatch;
  /** Draws the series. Positions are percentages, so the server needs no measurements. */
  children: (y: ValueAxis['y'], cursor: number) => ReactNode;
}

/** Axes and a cursor. Its values are read out above the plot, where no finger covers them. */
export function Plot({ label, data, unit = 'number', fromZero, swatch, children }: PlotProps) {
  const { labels, series } = data;
  const { y, ticks } = valueAxis(knownValues(series), fromZero);
  const { index, handlers } = useCursor(labels.length);
  const band = 100 / labels.length;

  return (
    <>
      <Text tone="muted">{labels[index]}</Text>
      <Legend
        series={series}
        swatch={swatch}
        reading={({ values }) => formatValue(values[index], unit)}
      />
      <div className={styles.plot}>
        <div className={styles.ticks} aria-hidden>
          {formatTicks(ticks, unit).map((text) => (
            <span key={text}>{text}</span>
          ))}
        </div>
        <div
          className={styles.canvas}
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-valuemin={1}
          aria-valuemax={labels.length}
          aria-valuenow={index + 1}
          aria-valuetext={describePoint(data, index, unit)}
          {...handlers}
        >
          <svg className={styles.marks} aria-hidden="true">
            {ticks.map((tick) => (
              <line
                key={tick}
                className={tick === 0 ? zeroLine : gridLine}
                x2="100%"
                y1={`${y(tick)}%`}
                y2={`${y(tick)}%`}
              />
            ))}
            {children(y, index)}
            <rect
              className={styles.cursor}
              x={`${index * band}%`}
              width={`${band}%`}
              height="100%"
            />
          </svg>
          <LabelRow labels={labels} kind="narrow" />
          <LabelRow labels={labels} kind="wide" />
        </div>
      </div>
    </>
  );
}
