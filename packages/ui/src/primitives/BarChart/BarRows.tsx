import { scaleLinear } from 'd3-scale';
import { type ChartData, type ChartUnit, formatValue, knownValues } from '../Chart/chartData';
import { Legend } from '../Chart/Legend';
import { zeroLine } from '../Chart/marks.css';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import { BarFill, BarSwatch } from './BarFill';
import * as styles from './BarRows.css';

/** Every value is written beside its bar, so this needs no axis and no cursor. */
export function BarRows({ data, unit = 'number' }: { data: ChartData; unit?: ChartUnit }) {
  const known = knownValues(data.series);
  const low = Math.min(0, ...known);
  const high = Math.max(0, ...known);
  const x = scaleLinear([low, high === low ? 1 : high], [0, 100]);

  return (
    <>
      <Legend series={data.series} swatch={BarSwatch} />
      <dl className={styles.rows}>
        {[...data.labels.entries()].map(([index, label]) => (
          <div key={index} className={styles.group}>
            <dt className={styles.name}>{label}</dt>
            {data.series.map(({ name, values }, position) => {
              const end = x(values[index] ?? 0);
              return (
                <dd key={name} className={styles.row}>
                  <svg className={styles.bar} aria-hidden="true">
                    <line className={zeroLine} x1={`${x(0)}%`} x2={`${x(0)}%`} y2="100%" />
                    <BarFill position={position}>
                      <rect
                        x={`${Math.min(end, x(0))}%`}
                        width={`${Math.abs(end - x(0))}%`}
                        height="100%"
                        rx={2}
                      />
                    </BarFill>
                  </svg>
                  <VisuallyHidden>{name} </VisuallyHidden>
                  <span>{formatValue(values[index], unit)}</span>
                </dd>
              );
            })}
          </div>
        ))}
      </dl>
    </>
  );
}
