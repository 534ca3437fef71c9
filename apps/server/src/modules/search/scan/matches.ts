import { sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import type { Scan } from './parts';
import { selectJson } from './prepared';
import { firstMatches } from './scan';
import type { Selection } from './selection';

/** Without an order, the index stops at its first matches, so a long walk saves nothing. */
const PROBE_WINDOW = 64;

/** How many matches a scan finds, and the ids of one page of them. */
export function scanIds(context: Context, scan: Scan, offset: number, limit: number) {
  return selectJson<{ count: number; ids: number[] }>(
    context,
    sql`select json_build_object(
          'count', count(*), 'ids', coalesce((array_agg(listing_id))[${offset + 1}:${offset + limit}], '{}'))
        from ${firstMatches(context.now(), scan)}`,
  );
}

/** The matches of a scan whose `value` is a number. */
export async function scanValues(context: Context, scan: Scan) {
  const { ids, values } = await selectJson<{ ids: number[] | null; values: number[] | null }>(
    context,
    sql`select json_build_object('ids', array_agg(listing_id), 'values', array_agg(value))
        from ${firstMatches(context.now(), scan)}`,
  );
  return (ids ?? []).map((id, index) => ({ id, value: values?.[index] ?? 0 }));
}

export function countUpTo(context: Context, selection: Selection, limit: number): Promise<number> {
  const found = firstMatches(context.now(), { selection, limit, window: PROBE_WINDOW });
  return selectJson(context, sql`select count(*)::int from ${found}`);
}

export async function hasMatch(context: Context, selection: Selection): Promise<boolean> {
  return (await countUpTo(context, selection, 1)) > 0;
}
