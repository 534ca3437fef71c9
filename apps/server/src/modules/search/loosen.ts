import {
  findCategory,
  formatPriceRange,
  type GuessKind,
  leafOf,
  type SearchFilters,
  type Understood,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { namePlaceFilters } from '../place';
import { withoutWords, withQuery } from './describe';
import { keywordsOf, type Plan, planOf, whereOf } from './plan';
import { countUpTo } from './queries';
import { firstThatFinds } from './understand';

const COUNT_LIMIT = 1000;
const MAX_DROPPED_WORDS = 6;

/** What a searcher gives up most easily comes first. */
const EASIEST_FIRST: GuessKind[] = ['area', 'year', 'bedrooms', 'price', 'salary', 'place'];

interface Step {
  dropped: string;
  filters: SearchFilters;
}

function guessSteps(plan: Plan, kinds: GuessKind[]): Step[] {
  return kinds
    .flatMap((kind) => plan.guesses.filter((guess) => guess.kind === kind))
    .map((guess) => ({ dropped: guess.label, filters: withoutWords(plan, guess) }));
}

/** A place widens by one unit at a time. */
function filterSteps(filters: SearchFilters): Step[] {
  const names = namePlaceFilters(filters);
  const path = findCategory(CATEGORY_TREE, filters.category_id);
  const noWard = { ward_id: undefined, new_ward_id: undefined };
  const noDistrict = { ...noWard, district_id: undefined };
  const noPrice = { price_min: undefined, price_max: undefined };
  const changes: [string | null | undefined, SearchFilters][] = [
    [formatPriceRange(filters.price_min, filters.price_max), noPrice],
    [names.ward, noWard],
    [names.district, noDistrict],
    [
      names.city ?? names.newProvince,
      { ...noDistrict, city_id: undefined, new_province_id: undefined },
    ],
    [filters.q && path && leafOf(path).name, { category_id: undefined }],
  ];
  return changes.flatMap(([dropped, change]) =>
    dropped ? { dropped, filters: { ...filters, ...change } } : [],
  );
}

/** The last words of a search are its least important. */
function wordSteps(plan: Plan): Step[] {
  if (plan.words.length < 2) return [];
  return keywordsOf(plan)
    .flat()
    .slice(-MAX_DROPPED_WORDS)
    .reverse()
    .map((word) => {
      const from = plan.words.indexOf(word);
      return { dropped: word.text, filters: withoutWords(plan, { from, to: from + 1 }) };
    });
}

/** The nearest search that leaves one thing out and finds something. */
export async function findLoosening(
  context: Context,
  plan: Plan,
): Promise<Understood['loosening']> {
  const steps = [
    ...guessSteps(plan, EASIEST_FIRST),
    ...filterSteps(withQuery(plan.filters, plan.filters.q ?? '')),
    ...wordSteps(plan),
    ...guessSteps(plan, ['model', 'brand', 'category']),
  ];
  for (const step of steps) {
    const looser = await firstThatFinds(context, planOf(step.filters));
    if (!looser) continue;
    const total = await countUpTo(context, whereOf(looser), COUNT_LIMIT + 1);
    return { ...step, total: Math.min(total, COUNT_LIMIT), total_is_exact: total <= COUNT_LIMIT };
  }
  return undefined;
}
