import type { Context } from '../../platform/context';
import { ORDERS, type Order } from './orders';
import { type Plan, selectionOf } from './plan';
import { criteriaOf } from './relevance';
import { findBest } from './scan/best';
import { readTotal } from './scan/counters';
import { countUpTo, scanIds } from './scan/matches';
import type { Criterion } from './scan/score';
import type { Selection } from './scan/selection';

export interface Page {
  limit: number;
  offset: number;
}

/** Which listings, in which order. */
interface Lineup {
  selection: Selection;
  order: Order;
  criteria?: Criterion[];
}

export interface Effort {
  /** Where no counter is kept, matches are counted this far, or to the page's end. */
  countTo: number;
  window?: number;
}

const COUNTED: Effort = { countTo: 1000 };
export const UNCOUNTED: Effort = { countTo: 0 };

export function lineupOf(plan: Plan): Lineup {
  const { sort = 'relevance' } = plan.filters;
  const criteria = sort === 'relevance' ? criteriaOf(plan) : [];
  return { selection: selectionOf(plan), order: ORDERS[sort], criteria };
}

function totalOf(count: number, countTo: number) {
  return { total: Math.min(count, countTo), total_is_exact: count <= countTo };
}

export async function countSelection(context: Context, selection: Selection) {
  const total = await readTotal(context, selection);
  if (total !== undefined) return { total, total_is_exact: true };
  return totalOf(await countUpTo(context, selection, COUNTED.countTo + 1), COUNTED.countTo);
}

/** The ids of one page, and how many there are on all. */
export async function findPage(
  context: Context,
  { selection, order, criteria = [] }: Lineup,
  { offset, limit }: Page,
  { countTo, window }: Effort = COUNTED,
) {
  const end = offset + limit;
  const counted = countTo > 0 ? readTotal(context, selection) : undefined;
  const farthest = counted ? end : Math.max(end, countTo);
  const scan = { selection, order, window, limit: farthest + 1 };

  const [{ count, ids }, total] = await Promise.all([
    criteria.length > 0
      ? findBest(context, scan, criteria, end).then((best) => ({
          ...best,
          ids: best.ids.slice(offset),
        }))
      : scanIds(context, scan, offset, limit),
    counted,
  ]);
  return {
    ids,
    ...(total === undefined ? totalOf(count, farthest) : { total, total_is_exact: true }),
  };
}
