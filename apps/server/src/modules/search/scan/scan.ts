import type { Need } from '@chophien/domain/query';
import { and, gt, type SQL, sql } from 'drizzle-orm';
import { type Order, SORT_COLUMNS } from '../orders';
import { SEGMENTS } from '../scopes';
import { searchCounters, searchDocuments } from '../tables';
import { inTitle } from '../terms';
import { toSql, tsqueryOf } from './condition';
import { categoryKeyOf, conditionOf, type Selection } from './selection';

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

const WINDOW = 1024;

/** Reading more documents than this for each match, the index of terms is quicker than a walk. */
const READS_PER_MATCH = 4;

/** The first documents of a walk tell whether it is worth making. */
const TRIAL = 64;

const MAX_INDEX_KEYS = 8;

function orderBy({ by, isReversed }: Order): SQL {
  const columns = [...SORT_COLUMNS[by], 'listing_id'];
  return sql.raw(`order by ${columns.map((it) => `${it} ${isReversed ? 'asc' : 'desc'}`).join()}`);
}

const columnsOf = ({ value = sql`0` }: Scan) => sql`listing_id, ${value} as value`;

const isLiveAt = (now: number) => gt(searchDocuments.expires_at, new Date(now));

/** The matches among the first documents of the category in order, or none if they are too sparse. */
function walk(now: number, scan: Scan): SQL {
  const { selection, limit, order = { by: 'pushed' }, window = WINDOW } = scan;
  const { categoryId, ...rest } = selection;
  const inCategory =
    categoryId === undefined
      ? sql``
      : sql`where ${sql.raw(categoryKeyOf(categoryId))} = ${categoryId}`;

  // A size that is written out keeps the planner on the index, and powers of two keep the plans few.
  const matchesAmong = (size: number) => sql`
    from (select * from ${searchDocuments} ${inCategory} ${orderBy(order)} limit ${sql.raw(`${size}`)})
      as ${searchDocuments}
    where ${isLiveAt(now)} and ${toSql(conditionOf(rest))}`;
  const size = 2 ** Math.ceil(Math.log2(Math.max(window, limit * READS_PER_MATCH)));
  const trial = Math.min(TRIAL, size);

  return sql`
    select ${columnsOf(scan)} ${matchesAmong(size)}
      and (select count(*) ${matchesAmong(trial)}) >= ${Math.floor((trial * limit) / size)}
    limit ${limit}`;
}

/** GIN leaps over what another key rules out, but reads through the terms of a single key. */
function indexKeys(needs: Need[]): SQL[] {
  const lone = new Set(needs.map((need) => need.join('|')));
  const keys = needs.filter((need) => !lone.has(inTitle(need.join('|'))));
  const groups = [...keys.slice(0, MAX_INDEX_KEYS).map((key) => [key]), keys.slice(MAX_INDEX_KEYS)];

  // The subquery hides a term from the planner, which would read the whole table for a common one.
  return groups
    .filter((group) => group.length > 0)
    .map((group) => sql`${searchDocuments.terms} @@ (select ${tsqueryOf(group)}::tsquery)`);
}

/** Matches from the index of terms. `offset 0` keeps an outer order or limit from changing that. */
function lookUp(now: number, scan: Scan, columns: SQL, inSegment?: SQL): SQL {
  const { needs, check } = conditionOf(scan.selection);
  return sql`
    select ${columns} from ${searchDocuments}
    where ${and(inSegment, ...indexKeys(needs), isLiveAt(now), check)} offset 0`;
}

/** A lateral join runs for one segment after another, and stops when it has enough. */
function bySegments(now: number, scan: Scan): SQL {
  const { order, limit } = scan;
  const { by, isReversed, lowestSegment = 0 } = order ?? { by: 'pushed' };
  const columns = sql`${columnsOf(scan)}, ${sql.raw(SORT_COLUMNS[by].join())}`;
  const matches = lookUp(now, scan, columns, sql`${searchDocuments.terms} @@ segment.term`);

  return sql`
    select listing_id, value from (
      select ('''@' || key || ':' || value || '''')::tsquery as term from ${searchCounters}
      where within = ${SEGMENTS} and key = ${by} and value >= ${lowestSegment} and total > 0
      order by value ${sql.raw(isReversed ? 'asc' : 'desc')} offset 0
    ) as segment, lateral (
      select * from (${matches}) as matches ${order ? orderBy(order) : sql``} limit ${limit}
    ) as first
    limit ${limit}`;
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
  const segments = bySegments(now, scan);
  return scan.order?.by === 'published' ? sql`(${segments}) as found` : walkOr(now, scan, segments);
}

/** The same in no order and without segments, each of which would gather many terms anew. */
export function sampleMatches(now: number, scan: Scan): SQL {
  const matches = lookUp(now, scan, columnsOf(scan));
  return walkOr(now, scan, sql`select * from (${matches}) as matches limit ${scan.limit}`);
}
