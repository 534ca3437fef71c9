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

/** One kind's prices, or those of all kinds where it has none. Null when there are none at all. */
export function priceTrend(prices: HousePrices, propertyType?: number): PriceTrend | null {
  const series =
    prices.series.find(({ property_type }) => property_type === propertyType) ?? prices.series[0];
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
    count: known.reduce((sum, { count }) => sum + count, 0),
  };
}
