import { type SQL, sql } from 'drizzle-orm';
import { searchDocuments } from '../tables';
import { toSql } from './condition';
import { columnsOf, isLiveAt, limitOf, orderBy, type Scan } from './parts';
import { categoryKeyOf, conditionOf } from './selection';

const WINDOW = 1024;

/** For a scan that the index would serve slowly. */
export const LONG_WINDOW = 4096;

/** Reading more documents than this for each match, the index of terms is quicker than a walk. */
const READS_PER_MATCH = 4;

/** The first documents of a walk tell whether it is worth making. */
const TRIAL = 64;

/** A walk that ends just short is wasted, so the trial must promise more than enough. */
const MARGIN = 1.5;

/** The matches among the first documents of the category in order, or none if they are too sparse. */
export function walk(now: number, scan: Scan): SQL {
  const { selection, limit, order = { by: 'pushed' } } = scan;
  // A step of price lies all over the table, so its segment is slow to look up.
  const isByPrice = order.by === 'cheapness' || order.by === 'dearness';
  const { window = isByPrice ? LONG_WINDOW : WINDOW } = scan;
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
  const trial = Math.min(Math.max(TRIAL, window / (WINDOW / TRIAL)), size);

  return sql`
    select ${columnsOf(scan)} ${matchesAmong(size)}
      and (select count(*) ${matchesAmong(trial)}) >= ${Math.round((MARGIN * trial * limit) / size)}
    ${limitOf(scan)}`;
}

/** Whether several of the latest documents match, which costs less to learn than asking the index. */
export function isCommon(now: number, { selection }: Scan): SQL {
  return sql`exists (
    select from (select * from ${searchDocuments} ${orderBy({ by: 'pushed' })} limit ${sql.raw(`${TRIAL}`)})
      as ${searchDocuments}
    where ${isLiveAt(now)} and ${toSql(conditionOf(selection))} offset 1)`;
}
