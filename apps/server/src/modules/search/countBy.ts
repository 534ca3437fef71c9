import type { SearchFilters } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { apartFrom } from './apartFrom';
import type { CountKey } from './keys';
import { type Plan, selectionOf } from './plan';
import { type Count, hasCounters, readCounters, readTotal } from './scan/counters';
import { selectJson } from './scan/prepared';
import { firstMatches } from './scan/scan';
import type { Selection } from './scan/selection';
import { readFacet } from './terms';
import { runUnderstood } from './understand';

const SAMPLE_SIZE = 1000;

/** Counts among the newest matches, which are all of them unless the sample is full. */
async function countSample(context: Context, selection: Selection, keys: string[], size: number) {
  const found = firstMatches(context.now(), { selection, limit: size + 1, value: sql`facets` });
  const { total, facets } = await selectJson<{
    total: number;
    facets: Record<string, number> | null;
  }>(
    context,
    sql`with sample as materialized (select value from ${found})
      select json_build_object('total', (select count(*) from sample), 'facets', (
        select json_object_agg(facet, total) from (
          select facet, count(*) as total
          from (select unnest(value) as facet from (select value from sample limit ${size}) as kept) as all_facets
          where facet ^@ any(${sql.param(keys.map((key) => `${key}:`))}::text[])
          group by facet
        ) as totals))`,
  );
  const counts = Object.entries(facets ?? {}).map(([facet, count]): Count => {
    const { key, value } = readFacet(facet);
    return [key, value, count];
  });
  return { counts, total: Math.min(total, size), exact: total <= size };
}

/** Counts some keys of one selection, and if asked the selection itself. */
async function countKeys(
  context: Context,
  selection: Selection,
  keys: string[],
  withTotal: boolean,
  size: number,
) {
  const counted = keys.filter((key) => hasCounters(selection, key));
  const sampled = keys.filter((key) => !counted.includes(key));
  const reading = withTotal ? readTotal(context, selection) : undefined;
  const needsSample = sampled.length > 0 || (withTotal && !reading);

  const [total, counts, sample] = await Promise.all([
    reading,
    counted.length > 0 ? readCounters(context, selection, counted) : [],
    needsSample ? countSample(context, selection, sampled, size) : undefined,
  ]);
  return {
    total: total ?? sample?.total ?? 0,
    total_is_exact: total !== undefined || sample?.exact === true,
    exact: sample?.exact ?? true,
    counts: [...counts, ...(sample?.counts ?? [])],
  };
}

const nameOf = ({ filters, overruled }: Plan) =>
  JSON.stringify([overruled, Object.entries(filters).filter(([, value]) => value !== undefined)]);

async function countPlan<Key extends CountKey>(
  context: Context,
  plan: Plan,
  keys: readonly Key[],
  size: number,
) {
  // Keys that leave the same filters in force are counted together. The first group has them all.
  const groups = new Map([[nameOf(plan), { plan, keys: [] as Key[] }]]);
  for (const key of new Set(keys)) {
    const apart = apartFrom(plan, key);
    const earlier = groups.get(nameOf(apart))?.keys ?? [];
    groups.set(nameOf(apart), { plan: apart, keys: [...earlier, key] });
  }

  const results = await Promise.all(
    [...groups.values()].map((group, index) =>
      countKeys(context, selectionOf(group.plan), group.keys, index === 0, size),
    ),
  );
  const byKey: Record<string, Map<number, number>> = Object.fromEntries(
    keys.map((key) => [key, new Map()]),
  );
  for (const [key, value, total] of results.flatMap(({ counts }) => counts))
    byKey[key]?.set(value, total);

  const counts: Record<Key, Map<number, number>> = byKey;
  return {
    total: results[0]?.total ?? 0,
    total_is_exact: results[0]?.total_is_exact ?? true,
    exact: results.every(({ exact }) => exact),
    counts,
  };
}

/**
 * How many listings a search finds, and would find with each value of each key in place of its own.
 * Unless `exact`, some of the numbers are lower bounds.
 */
export async function countBy<Key extends CountKey>(
  context: Context,
  filters: SearchFilters,
  keys: readonly Key[],
  sampleSize = SAMPLE_SIZE,
) {
  return (
    await runUnderstood(context, filters, (plan) => countPlan(context, plan, keys, sampleSize))
  ).result;
}
