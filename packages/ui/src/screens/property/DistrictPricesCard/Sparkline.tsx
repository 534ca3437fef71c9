import { formatShortMonth, type PriceTrend } from '@chophien/domain';
import * as styles from './Sparkline.css';

/** The heights of the highest and the lowest price, in percent from the top. */
const TOP = 8;
const BOTTOM = 72;

/** The shape of a trend. It is drawn by hand, as the chart library would outweigh the result page. */
export function Sparkline({ months }: Pick<PriceTrend, 'months'>) {
  const known = months.flatMap(({ median }) => median ?? []);
  const [low, high] = [Math.min(...known), Math.max(...known)];

  // A month without a price breaks the line.
  const runs: { x: number; y: number }[][] = [];
  for (const [index, { median }] of months.entries()) {
    if (median === null) continue;
    if (!months[index - 1]?.median) runs.push([]);
    const height = high === low ? 0.5 : (median - low) / (high - low);
    runs
      .at(-1)
      ?.push({ x: (index / (months.length - 1)) * 100, y: BOTTOM - height * (BOTTOM - TOP) });
  }
  const through = (run: (typeof runs)[number]) => run.map(({ x, y }) => `${x} ${y}`).join('L');
  const area = runs.map((run) => `M${run[0]?.x} 100L${through(run)}V100Z`).join('');
  // The step of no length gives a lone point a dot.
  const line = runs.map((run) => `M${through(run)}h0`).join('');
  const ends = months.filter((_, index) => index === 0 || index === months.length - 1);

  return (
    <div aria-hidden>
      <svg
        className={styles.plot}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path className={styles.area} d={area} />
        <path className={styles.line} d={line} />
      </svg>
      <div className={styles.labels}>
        {ends.map(({ name }) => (
          <span key={name}>{formatShortMonth(name)}</span>
        ))}
      </div>
    </div>
  );
}
