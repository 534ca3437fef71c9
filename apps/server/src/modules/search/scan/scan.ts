import { type SQL, sql } from 'drizzle-orm';
import { searchDocuments } from '../tables';
import { toSql } from './condition';
import { atOnce, bySegments, fullestPeriodHas } from './lookUp';
import { columnsOf, isLiveAt, limitOf, orderBy, type Scan } from './parts';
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

/** `offset 0` has the few documents fetched by id before anything is checked or sorted. */
function fromFew(now: number, scan: Scan): SQL {
  const { selection, order = { by: 'pushed' } } = scan;
  return sql`(
    select ${columnsOf(scan)}
    from (select * from ${searchDocuments} where ${selection.among} offset 0) as ${searchDocuments}
    where ${isLiveAt(now)} and ${toSql(conditionOf(selection))} ${orderBy(order)} ${limitOf(scan)}
  ) as found`;
}

/** The first live matches, as a table `found (listing_id, value)` whose rows come in order. */
export function firstMatches(now: number, scan: Scan): SQL {
  if (scan.selection.among) return fromFew(now, scan);

  // No index is kept in this order, and only its last segments are ever asked for.
  if (scan.order?.by === 'published') return sql`(${bySegments(now, scan)}) as found`;

  const hasTerms = conditionOf(scan.selection).needs.length > 0;
  return walkOr(now, scan, hasTerms ? fromIndex(now, scan) : bySegments(now, scan));
}

/** The same in no order and without segments, each of which would gather many terms anew. */
export function sampleMatches(now: number, scan: Scan): SQL {
  return scan.selection.among ? fromFew(now, scan) : walkOr(now, scan, atOnce(now, scan));
}
