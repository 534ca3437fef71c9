import * as styles from './Chart.css';
import { type ChartData, type ChartUnit, formatValue } from './chartData';

interface ChartTableProps {
  label: string;
  labelsHeader: string;
  data: ChartData;
  unit: ChartUnit;
}

export function ChartTable({ label, labelsHeader, data, unit }: ChartTableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className={styles.scroller} tabIndex={0} aria-label={`Bảng số liệu: ${label}`}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{labelsHeader}</th>
            {data.series.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...data.labels.entries()].map(([position, text]) => (
            <tr key={position}>
              <th scope="row">{text}</th>
              {data.series.map(({ name, values }) => (
                <td key={name}>{formatValue(values[position], unit)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
