import { bandCentre, type ValueAxis } from '../Chart/axes';
import type { ChartData } from '../Chart/chartData';
import { BarFill } from './BarFill';

/** The share of its band that a group of bars takes, and of its slot that one bar takes. */
const GROUP_SHARE = 0.76;
const BAR_SHARE = 0.82;

/** In percent of the plot, so that a lone bar is not a wall. */
const WIDEST_SLOT = 12;

export function UprightBars({ data, y }: { data: ChartData; y: ValueAxis['y'] }) {
  const { labels, series } = data;
  const slot = Math.min((100 * GROUP_SHARE) / labels.length / series.length, WIDEST_SLOT);
  const width = slot * BAR_SHARE;

  return series.map(({ name, values }, position) => {
    const offset = (position - (series.length - 1) / 2) * slot - width / 2;

    return (
      <BarFill key={name} position={position}>
        {[...labels.keys()].map((index) => {
          const value = values[index];
          if (!value) return null;
          return (
            <rect
              key={index}
              x={`${bandCentre(index, labels.length) + offset}%`}
              y={`${Math.min(y(value), y(0))}%`}
              width={`${width}%`}
              height={`${Math.abs(y(value) - y(0))}%`}
              rx={2}
            />
          );
        })}
      </BarFill>
    );
  });
}
