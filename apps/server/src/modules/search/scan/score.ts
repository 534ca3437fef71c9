import type { Need } from '@chophien/domain/query';
import { type SQL, sql } from 'drizzle-orm';
import { type Condition, needing, needsOfAny, toSql } from './condition';

/** The more of these a document meets, the better it is. */
export type Criterion = Condition[];

/** Longer criteria have too many combinations to spell out for the index. */
const MAX_SPELLED_OUT = 5;

/** A score has one digit for each criterion, so that a point in one outweighs all later ones. */
function weightsOf(criteria: Criterion[]): number[] {
  return criteria.map((_, at) =>
    criteria.slice(at + 1).reduce((weight, { length }) => weight * (length + 1), 1),
  );
}

export function topScore(criteria: Criterion[]): number {
  return criteria.reduce((scores, { length }) => scores * (length + 1), 1) - 1;
}

export function scoreOf(criteria: Criterion[]): SQL {
  const weights = weightsOf(criteria);
  const points = criteria.flatMap((criterion, at) =>
    criterion.map((it) => sql`case when ${toSql(it)} then ${weights[at]}::int8 else 0 end`),
  );
  return sql`(${sql.join(points, sql` + `)})`;
}

function combinations<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    combinations(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function needsOfAtLeast(criterion: Criterion, count: number): Need[] {
  const needsOfAll = (some: Criterion) => needing(some.flatMap(({ needs }) => needs)).needs;
  if (count === 0) return [];
  if (count === criterion.length) return needsOfAll(criterion);

  const size = criterion.length > MAX_SPELLED_OUT ? 1 : count;
  return needsOfAny(combinations(criterion, size).map(needsOfAll));
}

/** Documents that score more: as good in the first criteria, and better in the next. */
export function betterThan(criteria: Criterion[], score: number): Condition {
  const weights = weightsOf(criteria);
  const asGood: Need[] = [];
  const ways: Need[][] = [];

  for (const [at, criterion] of criteria.entries()) {
    const points = Math.floor(score / (weights[at] ?? 1)) % (criterion.length + 1);
    if (points < criterion.length) ways.push([...asGood, ...needsOfAtLeast(criterion, points + 1)]);
    asGood.push(...needsOfAtLeast(criterion, points));
  }
  return { needs: needsOfAny(ways), check: sql`${scoreOf(criteria)} > ${score}::int8` };
}
