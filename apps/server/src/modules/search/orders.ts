import { type SearchSort, vipTier } from '@chophien/domain';
import type { ListingRow } from '../listing';
import { stepOf } from './scales';
import { TIER } from './tables';
import { facetOf } from './terms';

/** About a day and a half. Shorter periods stop a common word sooner, and cost a rare one more. */
const PERIOD_MS = 2 ** 27;

/** Above any period and any step of price. */
export const SEGMENT_TIER = 2 ** 20;

/**
 * Each order sorts by its columns, largest first, and then by id. It is also cut into numbered
 * segments: all the listings of a higher segment come before those of a lower one.
 */
export const SORT_COLUMNS = {
  rank: ['rank'],
  pushed: ['pushed'],
  published: ['published'],
  cheapness: ['cheapness', 'pushed'],
  dearness: ['dearness', 'pushed'],
} as const;

export interface Order {
  by: keyof typeof SORT_COLUMNS;
  isReversed?: boolean;
  /** Lower segments are known to hold no match. */
  lowestSegment?: number;
}

export const ORDERS: Record<SearchSort, Order> = {
  relevance: { by: 'rank' },
  newest: { by: 'pushed' },
  price_asc: { by: 'cheapness' },
  price_desc: { by: 'dearness' },
};

export const periodOf = (time: number) => Math.floor(time / PERIOD_MS);

export const isSegmentKey = (key: string) => key in SORT_COLUMNS;

/** A listing's place in every order: its sort columns, and its segments as facets. */
export function placeInOrders({ services, price, currency, pushed_at, published_at }: ListingRow) {
  const [tier, pushed, published] = [
    vipTier(services),
    pushed_at.getTime(),
    published_at.getTime(),
  ];

  // Dollars cannot be compared with đồng, so they follow them. No price comes last.
  const group = (price === null ? 0 : 4) + (currency === 'VND' ? 2 : 1);
  const amount = price ?? 0;
  const step = stepOf('price', amount);

  return {
    columns: {
      rank: tier * TIER + pushed,
      pushed,
      published,
      cheapness: group * TIER - amount,
      dearness: group * TIER + amount,
    },
    segments: [
      facetOf('rank', tier > 0 ? tier * SEGMENT_TIER : periodOf(pushed)),
      facetOf('pushed', periodOf(pushed)),
      facetOf('published', periodOf(published)),
      facetOf('cheapness', group * SEGMENT_TIER - step),
      facetOf('dearness', group * SEGMENT_TIER + step),
    ],
  };
}
