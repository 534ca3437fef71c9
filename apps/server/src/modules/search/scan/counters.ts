import { and, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { isCounted, withinOf } from '../scopes';
import { searchCounters, searchDocuments } from '../tables';
import { readFacet } from '../terms';
import { selectJson } from './prepared';
import { categoryKeyOf, type Selection } from './selection';

export type Count = [key: string, value: number, total: number];

export const hasCounters = ({ facets, condition }: Selection, key: string) =>
  !condition && isCounted(facets, key);

/**
 * The counts of every value of the keys, or else of one of `values` for each.
 * Counters include documents that have expired since the last sweep, so those are taken off.
 */
export async function readCounters(
  context: Context,
  { categoryId, facets }: Selection,
  keys: readonly string[],
  values?: readonly number[],
): Promise<Count[]> {
  const wanted = sql`unnest(${sql.param(keys)}::text[], ${sql.param(values ?? [])}::int[])
    as wanted (wanted_key, wanted_value)`;
  const isWanted = and(
    sql`key = wanted_key`,
    values && sql`value = wanted_value`,
    categoryId === undefined
      ? undefined
      : sql`${sql.raw(categoryKeyOf(categoryId))} = ${categoryId}`,
  );
  const now = new Date(context.now()).toISOString();

  // Without a lower bound, a prepared plan would expect a third of the table to have expired.
  const counts = await selectJson<Count[] | null>(
    context,
    sql`select json_agg(json_build_array(key, value, total)) from (
      select key, value, sum(total) as total from (
        select key, value, total from ${wanted}, lateral (
          select * from ${searchCounters}
          where within = ${withinOf(facets)} and ${isWanted} offset 0
        ) as counters
        union all
        select key, value, -1 from (
          select category_id, subcategory_id, facets from ${searchDocuments}
          where expires_at > 'epoch' and expires_at <= (select ${now}::timestamptz) offset 0
        ) as expired, lateral (
          select split_part(facet, ':', 1) as key, split_part(facet, ':', 2)::int as value
          from unnest(facets) as facet
        ) as own, ${wanted}
        where facets @> ${sql.param(facets)}::text[] and ${isWanted}
      ) as changes group by key, value
    ) as totals where total > 0`,
  );
  return counts ?? [];
}

/** How many listings a selection has, or undefined when no counter is kept for it. */
export function readTotal(context: Context, selection: Selection): Promise<number> | undefined {
  const sum = (counts: Count[]) => counts.reduce((all, [, , total]) => all + total, 0);
  for (const facet of selection.facets) {
    const { key, value } = readFacet(facet);
    const rest = { ...selection, facets: selection.facets.filter((it) => it !== facet) };
    if (hasCounters(rest, key)) return readCounters(context, rest, [key], [value]).then(sum);
  }
  if (!hasCounters(selection, 'category_id')) return undefined;
  return readCounters(context, selection, ['category_id']).then(sum);
}
