import { type SQL, sql } from 'drizzle-orm';
import { type Order, SORT_COLUMNS } from '../orders';
import type { Selection } from './selection';

export interface Scan {
  selection: Selection;
  limit: number;
  /** Without it, any matches will do. */
  order?: Order;
  /** Worked out for each match. */
  value?: SQL;
  /** The fewest documents that a walk may read. */
  window?: number;
}

export function orderBy({ by, isReversed }: Order): SQL {
  const columns = [...SORT_COLUMNS[by], 'listing_id'];
  return sql.raw(`order by ${columns.map((it) => `${it} ${isReversed ? 'asc' : 'desc'}`).join()}`);
}

export const columnsOf = ({ value = sql`0` }: Scan) => sql`listing_id, ${value} as value`;

/** `is true` keeps the planner from asking the index of expiry for nearly every document. */
export const isLiveAt = (now: number) => sql`(expires_at > ${new Date(now).toISOString()}) is true`;

/** Hidden from the planner, which would otherwise think it worth planning for each limit anew. */
export const limitOf = ({ limit }: Scan) => sql`limit (select ${limit}::int)`;
