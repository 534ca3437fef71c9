import { type SQL, sql } from 'drizzle-orm';
import { atOnce, bySegments, fullestPeriodHas } from './lookUp';
import type { Scan } from './parts';
import { conditionOf } from './selection';
import { isCommon, walk } from './walk';

/**
 * A term of listings has some twenty periods. So unless the fullest has a tenth of the limit, there
 * are at most twice as many matches as are wanted, and one look-up is quicker than twenty.
 */
const FEW_IN_PERIOD = 0.1;
const ALWAYS_FEW = 100;

function fromIndex(now: number, scan: Scan): SQL {
  const isMany = sql`(select is_many from trial)`;
  const count = Math.ceil((scan.limit + (scan.window ?? ALWAYS_FEW)) * FEW_IN_PERIOD);
  return sql`
    with trial as materialized (select ${isCommon(now, scan)} or ${fullestPeriodHas(now, scan, count)} as is_many)
    select * from (${bySegments(now, scan)}) as many where ${isMany}
    union all
    select * from (${atOnce(now, scan)}) as few where not ${isMany}`;
}

function walkOr(now: number, scan: Scan, fallback: SQL): SQL {
  const isEnough = sql`(select count(*) from walked) = ${scan.limit}`;
  return sql`(
    with walked as materialized (${walk(now, scan)})
    select * from walked where ${isEnough}
    union all
    select * from (${fallback}) as looked_up where not ${isEnough}
  ) as found`;
}

/** The first live matches, as a table `found (listing_id, value)` whose rows come in order. */
export function firstMatches(now: number, scan: Scan): SQL {
  // No index is kept in this order, and only its last segments are ever asked for.
  if (scan.order?.by === 'published') return sql`(${bySegments(now, scan)}) as found`;

  const hasTerms = conditionOf(scan.selection).needs.length > 0;
  return walkOr(now, scan, hasTerms ? fromIndex(now, scan) : bySegments(now, scan));
}

/** The same in no order and without segments, each of which would gather many terms anew. */
export function sampleMatches(now: number, scan: Scan): SQL {
  return walkOr(now, scan, atOnce(now, scan));
}
