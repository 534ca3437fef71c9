import type { SearchFilters } from '@chophien/domain';
import { and, count, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings } from '../listing';
import { apartFrom } from './apartFrom';
import { TAGS } from './filters';
import { CHOICE_FILTERS, type CountKey } from './keys';
import { whereOf } from './plan';
import { countMatches, isOwnDocument } from './queries';
import { searchDocuments } from './tables';
import { understand } from './understand';

function valueFor(key: CountKey): SQL {
  if (key === 'tag_id') return sql`unnest(${TAGS})`;
  if (key === 'rooms') return sql`${searchDocuments.bedrooms}`;
  if (CHOICE_FILTERS.some((it) => it === key))
    return sql`(${listings.attributes} ->> ${key}::text)::int`;
  return sql`${listings}.${sql.identifier(key)}`;
}

/** How many listings each value of each key would find. */
export async function countBy<Key extends CountKey>(
  context: Context,
  filters: SearchFilters,
  keys: readonly Key[],
) {
  const plan = await understand(context, filters);
  const counts: Record<string, Map<number, number>> = {};
  for (const key of keys) {
    const where = whereOf({ ...plan, filters: apartFrom(plan.filters, key) });
    const rows = await context
      .db()
      .select({ value: sql<number | null>`${valueFor(key)}`, total: count() })
      .from(listings)
      .innerJoin(searchDocuments, isOwnDocument)
      .where(and(isLive(context.now()), where))
      .groupBy(sql`1`);
    counts[key] = new Map(
      rows.flatMap(({ value, total }) => (value === null ? [] : [[value, total]])),
    );
  }
  const byKey: Record<Key, Map<number, number>> = counts;
  return { total: await countMatches(context, whereOf(plan)), exact: true, counts: byKey };
}
