/** With fewer prices than this, there is no usual price to speak of. */
export const MIN_SUMMARY_COUNT = 5;

/** A zero too many or too few is a factor of ten, and honest prices of one thing stay within this. */
const ABSURD_FACTOR = 4;

export interface RobustSummary {
  /** How many values were kept. */
  count: number;
  median: number;
  /** The first quartile. */
  low: number;
  /** The third quartile. */
  high: number;
}

export function isAbsurd(value: number, usual: number): boolean {
  return value > usual * ABSURD_FACTOR || value < usual / ABSURD_FACTOR;
}

function quantile(sorted: readonly number[], share: number): number {
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)] ?? 0;
  const above = sorted[Math.ceil(place)] ?? 0;
  return Math.round(below + (above - below) * (place % 1));
}

/**
 * Whole quartiles of the values, after dropping the absurd ones. Null when too few are left, or when
 * they are not the greater part, since it is then unclear which ones are absurd.
 */
export function robustSummary(values: readonly number[]): RobustSummary | null {
  const sorted = values.filter((value) => value > 0 && value < Infinity).sort((a, b) => a - b);
  const middle = quantile(sorted, 0.5);
  const kept = sorted.filter((value) => !isAbsurd(value, middle));
  if (kept.length < MIN_SUMMARY_COUNT || kept.length <= sorted.length / 2) return null;

  return {
    count: kept.length,
    median: quantile(kept, 0.5),
    low: quantile(kept, 0.25),
    high: quantile(kept, 0.75),
  };
}
