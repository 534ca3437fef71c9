import { formatPrice } from '../price/format';
import type { Deal } from './deal';
import type { HousePrices, PriceSeries } from './schemas';

/** A median has no more precision than this. */
const SIGNIFICANT_DIGITS = 3;

export interface PriceTrend {
  series: PriceSeries;
  /** Up to the last month that has a price, with the rounded median of each. */
  months: { name: string; median: number | null }[];
  latest: { month: string; median: number };
  /** From the first month that has a price; null when that is the latest. */
  change: { since: string; percent: number } | null;
  /** The listings that all its points rest on. */
  count: number;
}

export function roundMedian(median: number): number {
  return Number(median.toPrecision(SIGNIFICANT_DIGITS));
}

/** "104 triệu/m²" or "185 nghìn/m²/tháng", as its figure and its unit. */
export function formatUnitPrice(median: number, deal: Deal): { figure: string; unit: string } {
  const [figure = '', scale] = formatPrice(roundMedian(median)).split(' ');
  return { figure, unit: `${scale}/m²${deal === 'rent' ? '/tháng' : ''}` };
}

function countOf({ points }: PriceSeries): number {
  return points.reduce((sum, point) => sum + (point?.count ?? 0), 0);
}

/** All kinds together move with their mix, so unless asked for they give way to the commonest. */
function chooseSeries({ series }: HousePrices, wanted?: number | 'all'): PriceSeries | undefined {
  const kinds = series.filter(({ property_type }) => property_type !== null);
  const chosen =
    wanted === undefined
      ? kinds.sort((a, b) => countOf(b) - countOf(a))[0]
      : kinds.find(({ property_type }) => property_type === wanted);
  return chosen ?? series[0];
}

/** One kind's prices, or those of all kinds where it has none. Null when there are none at all. */
export function priceTrend(prices: HousePrices, wanted?: number | 'all'): PriceTrend | null {
  const series = chooseSeries(prices, wanted);
  const known = prices.months.flatMap((month, index) => {
    const point = series?.points[index];
    return point ? [{ month, ...point, median: roundMedian(point.median) }] : [];
  });
  const [first, last] = [known[0], known.at(-1)];
  if (!series || !first || !last) return null;

  const percent = Math.round((last.median / first.median - 1) * 100);
  return {
    series,
    months: prices.months
      .filter((name) => name <= last.month)
      .map((name) => ({ name, median: known.find(({ month }) => month === name)?.median ?? null })),
    latest: { month: last.month, median: last.median },
    change: first === last ? null : { since: first.month, percent },
    count: countOf(series),
  };
}
