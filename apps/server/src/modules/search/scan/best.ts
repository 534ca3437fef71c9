import type { Context } from '../../../platform/context';
import { scanValues } from './matches';
import type { Scan } from './parts';
import { betterThan, type Criterion, scoreOf, topScore } from './score';
import { narrowed } from './selection';

/** How many more than are wanted a later round reads, so that it is likely to be the last. */
const SPARE = 100;

/**
 * The `wanted` best matches, of which equals stay in the scan's order, and how many the scan found.
 *
 * A match beyond the scan's limit comes after those within it, so it counts only if it scores more
 * than the last that was kept. Each further round looks for just those, until none can be left.
 */
export async function findBest(
  context: Context,
  scan: Scan,
  criteria: Criterion[],
  wanted: number,
) {
  const value = scoreOf(criteria);
  const best = (matches: { id: number; value: number }[]) =>
    matches.toSorted((a, b) => b.value - a.value).slice(0, wanted);

  const first = await scanValues(context, { ...scan, value });
  let kept = best(first);
  let mayBeMore = first.length === scan.limit;

  while (mayBeMore) {
    const floor = kept.at(-1)?.value ?? Infinity;
    if (floor >= topScore(criteria)) break;

    const selection = narrowed(scan.selection, betterThan(criteria, floor));
    const limit = Math.min(wanted + SPARE, scan.limit);
    const better = await scanValues(context, { ...scan, selection, limit, value });
    kept = best([...better, ...kept.filter((it) => it.value === floor)]);
    mayBeMore = better.length === limit;
  }
  return { count: first.length, ids: kept.map(({ id }) => id) };
}
