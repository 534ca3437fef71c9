import { formatNumber, type Remote } from '@chophien/domain';

export interface ChartSeries {
  name: string;
  /** One for each label. Null is "not known", which is not zero. */
  values: readonly (number | null)[];
}

export interface ChartData {
  /** The days, months or groups, worded as they are shown: "15/03", "T3", "Quận 7". */
  labels: readonly string[];
  series: readonly ChartSeries[];
}

export type ChartUnit = 'number' | 'money';

export interface ChartProps {
  /** What it shows, for screen readers. The visible heading belongs to the screen. */
  label: string;
  /** The `labels` along the axis, and up to four `series`, each with a `name` and `values`. */
  data: Remote<ChartData>;
  /** What the labels are, such as "Ngày": the first heading of its table. */
  labelsHeader: string;
  /** `money` is in đồng. */
  unit?: ChartUnit;
  /** Why there is nothing to draw. */
  emptyText?: string;
}

export function knownValues(series: readonly ChartSeries[]): number[] {
  return series.flatMap(({ values }) => values).filter((value) => value !== null);
}

export function formatSigned(value: number): string {
  return `${value < 0 ? '−' : ''}${formatNumber(Math.abs(value))}`;
}

/** Every digit of a value, to two decimals. */
export function formatValue(value: number | null | undefined, unit: ChartUnit): string {
  if (value === null || value === undefined) return 'Chưa có';
  return `${formatSigned(Number(value.toFixed(2)))}${unit === 'money' ? ' đ' : ''}`;
}

/** "15/03: Lượt xem 120; Lượt gọi 4". */
export function describePoint({ labels, series }: ChartData, index: number, unit: ChartUnit) {
  const values = series.map(({ name, values }) => `${name} ${formatValue(values[index], unit)}`);
  return `${labels[index]}: ${values.join('; ')}`;
}

/** What a glance at the chart tells, in a sentence for each series. */
export function summarize({ labels, series }: ChartData, unit: ChartUnit): string {
  return series
    .map((one) => {
      const known = knownValues([one]);
      const at = (value: number) =>
        `${formatValue(value, unit)} (${labels[one.values.indexOf(value)]})`;
      const [low, high] = [Math.min(...known), Math.max(...known)];

      if (known.length === 0) return `${one.name}: chưa có số liệu.`;
      if (known.length === 1) return `${one.name}: ${at(high)}.`;
      if (low === high) return `${one.name}: đều bằng ${formatValue(high, unit)}.`;
      return `${one.name}: cao nhất ${at(high)}, thấp nhất ${at(low)}.`;
    })
    .join(' ');
}
