import type { Need } from '@chophien/domain/query';
import { and, type SQL, sql } from 'drizzle-orm';
import { SEGMENT_TIER, SORT_COLUMNS } from '../orders';
import { SEGMENTS } from '../scopes';
import { IS_VIP, searchCounters, searchDocuments } from '../tables';
import { inTitle } from '../terms';
import { toSql, tsqueryOf } from './condition';
import { columnsOf, isLiveAt, limitOf, orderBy, type Scan } from './parts';
import { conditionOf } from './selection';

const MAX_INDEX_KEYS = 8;

/** A guess, from the rarest: a title's pairs, its words, any words, facets, and ranges. */
function commonness([way = [], another]: Need): number {
  const [term = ''] = way;
  if (term.startsWith('@')) return another ? 4 : 3;
  return ['+', '^'].includes(term.charAt(0)) ? Number(term.startsWith('^')) : 2;
}

/** Facets that rule out little beside one of the others, and are long lists for the index to read. */
const BROADER = [
  { broad: /^@city_id:/, narrow: /^@(district|ward|street|project)_id:/ },
  {
    broad: /^@category_id:/,
    narrow: /^@(subcategory_id|property_type|brand_id|model_id|item_type|job_type):/,
  },
];

function isNeedless(need: Need, needs: Need[]): boolean {
  const is = (kind: RegExp) => (it: Need) => it.flat().length === 1 && kind.test(it.join());
  return BROADER.some(({ broad, narrow }) => is(broad)(need) && needs.some(is(narrow)));
}

/** GIN leaps over what an earlier key rules out, but reads through the terms of a single key. */
function indexKeys(needs: Need[]): SQL[] {
  const lone = new Set(needs.map((need) => need.join('|')));
  const keys = needs
    .filter((need) => !lone.has(inTitle(need.join('|'))))
    .sort((a, b) => commonness(a) - commonness(b));
  const groups = [...keys.slice(0, MAX_INDEX_KEYS).map((key) => [key]), keys.slice(MAX_INDEX_KEYS)];

  // The subquery hides a term from the planner, which would read the whole table for a common one.
  return groups
    .filter((group) => group.length > 0)
    .map((group) => sql`${searchDocuments.terms} @@ (select ${tsqueryOf(group)}::tsquery)`);
}

/** `offset 0` and `is true` leave the planner no other way than the index keys. */
function lookUp(now: number, scan: Scan, columns: SQL, part?: SQL): SQL {
  const { needs, check } = conditionOf(scan.selection);
  const checked = needs.filter((need) => isNeedless(need, needs));
  const keys = indexKeys(needs.filter((need) => !checked.includes(need)));
  return sql`
    select ${columns} from ${searchDocuments}
    where ${and(part, ...keys, isLiveAt(now), sql`${toSql({ needs: checked, check })} is true`)} offset 0`;
}

const SEGMENT_TERM = sql`('''@' || key || ':' || value || '''')::tsquery`;

const inSegment = (term: SQL) => sql`${searchDocuments.terms} @@ ${term}`;

/** Looks up all the matches, or those in one part of the table, and keeps the first. */
export function atOnce(now: number, scan: Scan, part?: SQL): SQL {
  const { order } = scan;
  const columns = sql`${columnsOf(scan)}, ${sql.raw(SORT_COLUMNS[order?.by ?? 'pushed'].join())}`;
  return sql`
    select listing_id, value from (${lookUp(now, scan, columns, part)}) as matches
    ${order ? orderBy(order) : sql``} ${limitOf(scan)}`;
}

/** A lateral join runs for one segment after another, and stops when it has enough. */
function throughSegments(now: number, scan: Scan, which: SQL, alsoIn?: SQL): SQL {
  const { by, isReversed } = scan.order ?? { by: 'pushed' };
  const first = atOnce(now, scan, and(inSegment(sql`segment.term`), alsoIn));
  return sql`
    select listing_id, value from (
      select ${SEGMENT_TERM} as term from ${searchCounters}
      where within = ${SEGMENTS} and key = ${by} and ${which} and total > 0
      order by value ${sql.raw(isReversed ? 'asc' : 'desc')} offset 0
    ) as segment, lateral (${first}) as first`;
}

export function bySegments(now: number, scan: Scan): SQL {
  const { by, isReversed, lowestSegment = 0 } = scan.order ?? { by: 'pushed' };
  const parts =
    by === 'rank' && !isReversed
      ? [
          throughSegments(now, scan, sql`value >= ${SEGMENT_TIER}`, IS_VIP),
          throughSegments(now, scan, sql`value < ${SEGMENT_TIER}`),
        ]
      : [throughSegments(now, scan, sql`value >= ${lowestSegment}`)];
  return sql`${sql.join(parts, sql` union all `)} ${limitOf(scan)}`;
}

/** Whether the fullest period of pushes has this many matches. */
export function fullestPeriodHas(now: number, scan: Scan, count: number): SQL {
  const period = sql`(
    select ${SEGMENT_TERM} from ${searchCounters}
    where within = ${SEGMENTS} and key = 'pushed' order by total desc limit 1)`;
  return sql`exists (select from (${lookUp(now, scan, sql`1`, inSegment(period))}) as matches offset (select ${count - 1}::int))`;
}
