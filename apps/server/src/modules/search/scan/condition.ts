import type { Need } from '@chophien/domain/query';
import { and, type SQL, sql } from 'drizzle-orm';
import { searchDocuments } from '../tables';

/** A document meets it when it has every need, which the index can find, and passes the check. */
export interface Condition {
  needs: Need[];
  check?: SQL;
}

/** Past this, alternatives are left to the check, and the index finds more than it must. */
const MAX_WAYS = 16;

export const ANYTHING: Condition = { needs: [] };

/** No document has this term. */
export const NOTHING: Condition = { needs: [[['@']]] };

/** Terms hold no quote or backslash, whatever was typed. One that ends in `*` is a prefix. */
const quoted = (term: string) => (term.endsWith('*') ? `'${term.slice(0, -1)}':*` : `'${term}'`);

export function tsqueryOf(needs: Need[]): string {
  const allOf = (way: string[]) => way.map(quoted).join(' & ');
  return needs.map((need) => `(${need.map(allOf).join(' | ')})`).join(' & ');
}

export function toSql({ needs, check }: Condition): SQL {
  const hasNeeds =
    needs.length > 0 ? sql`${searchDocuments.terms} @@ ${tsqueryOf(needs)}::tsquery` : undefined;
  return sql`(${and(hasNeeds, check) ?? sql`true`})`;
}

const nameOf = (need: Need) => need.map((way) => way.join('&')).join('|');

/** The terms that all its ways share become needs of their own. */
function split(need: Need): Need[] {
  const shared = (need[0] ?? []).filter((term) => need.every((way) => way.includes(term)));
  const rest = need.map((way) => way.filter((term) => !shared.includes(term)));
  return [
    ...shared.map((term) => [[term]]),
    ...(rest.every((way) => way.length > 0) ? [rest] : []),
  ];
}

export function needing(needs: Need[]): Condition {
  return { needs: [...new Map(needs.flatMap(split).map((it) => [nameOf(it), it])).values()] };
}

export const having = (...terms: string[]) => needing([[terms]]);

export function allOf(...conditions: Condition[]): Condition {
  return {
    ...needing(conditions.flatMap(({ needs }) => needs)),
    check: and(...conditions.map(({ check }) => check)),
  };
}

/** The ways to have all the needs, or else as many of them as fit. */
function waysOf(needs: Need[]): Need {
  return needs.reduce<Need>(
    (ways, need) =>
      need.length > 1 && ways.length * need.length > MAX_WAYS
        ? ways
        : ways.flatMap((way) => need.map((more) => [...new Set([...way, ...more])])),
    [[]],
  );
}

function withoutNarrower(ways: Need): Need {
  const kept: Need = [];
  for (const way of ways.toSorted((a, b) => a.length - b.length)) {
    if (!kept.some((wider) => wider.every((term) => way.includes(term)))) kept.push(way);
  }
  return kept;
}

/** What a document must have to meet any one of the lists. It may have that and meet none. */
export function needsOfAny(lists: Need[][]): Need[] {
  const [first] = lists;
  if (!first) return NOTHING.needs;
  const names = lists.map((needs) => new Set(needs.map(nameOf)));
  const isShared = (need: Need) => names.every((it) => it.has(nameOf(need)));
  const ways = withoutNarrower(
    lists.flatMap((needs) => waysOf(needs.filter((it) => !isShared(it)))),
  );
  return needing([...first.filter(isShared), ways]).needs;
}

export function anyOf(...conditions: Condition[]): Condition {
  const [first = NOTHING, second] = conditions;
  if (!second) return first;
  return {
    needs: needsOfAny(conditions.map(({ needs }) => needs)),
    check: sql`(${sql.join(conditions.map(toSql), sql` or `)})`,
  };
}
