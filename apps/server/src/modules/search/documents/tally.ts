import { sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { isSegmentKey } from '../orders';
import { SCOPES, SEGMENTS, withinOf } from '../scopes';
import { searchCounters } from '../tables';
import { readFacet } from '../terms';

interface Counted {
  category_id: number;
  subcategory_id: number;
  facets: string[];
}

/** Changes to the counters that are yet to be saved: by scope and category, then by facet. */
export type Tally = Map<string, Map<string, number>>;

function add(tally: Tally, group: string, facets: { facet: string }[], change: number): void {
  const counts = tally.get(group) ?? new Map<string, number>();
  for (const { facet } of facets) counts.set(facet, (counts.get(facet) ?? 0) + change);
  tally.set(group, counts);
}

export function count(tally: Tally, document: Counted, change: 1 | -1): void {
  const facets = document.facets.map((facet) => ({
    facet,
    key: facet.slice(0, facet.indexOf(':')),
  }));
  const category = `${document.category_id}/${document.subcategory_id}`;

  for (const { within, keys } of SCOPES) {
    const counted = facets.filter(({ key }) => keys.has(key));
    const combinations = within.reduce<string[][]>(
      (starts, key) =>
        facets
          .filter((it) => it.key === key)
          .flatMap(({ facet }) => starts.map((start) => [...start, facet])),
      [[]],
    );
    for (const shared of combinations)
      add(tally, `${withinOf(shared)}/${category}`, counted, change);
  }
  add(
    tally,
    `${SEGMENTS}/0/0`,
    facets.filter(({ key }) => isSegmentKey(key)),
    change,
  );
}

/** Call it once in a transaction, after its documents and words. */
export async function saveTally({ db }: Context, tally: Tally): Promise<void> {
  const rows = [...tally].flatMap(([group, counts]) => {
    const [within, category_id, subcategory_id] = group.split('/');
    return [...counts]
      .filter(([, total]) => total !== 0)
      .map(([facet, total]) => ({
        within,
        ...readFacet(facet),
        category_id,
        subcategory_id,
        total,
      }));
  });
  if (rows.length === 0) return;

  // In one order, so that two transactions never wait for each other.
  await db().execute(sql`
    insert into ${searchCounters}
    select * from json_populate_recordset(null::${searchCounters}, ${JSON.stringify(rows)}::text::json)
    order by within, key, value, category_id, subcategory_id
    on conflict on constraint search_counters_pk
    do update set total = ${searchCounters.total} + excluded.total`);
}
