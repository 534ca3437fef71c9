import {
  appliedFilters,
  createChoiceNamer,
  findCategory,
  formatPriceRange,
  type GuessKind,
  isPlaceKey,
  leafOf,
  type SearchFilters,
  type Understood,
} from '@chophien/domain';
import { brandsOf, CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { namePlaceFilters } from '../place';
import { type SiteNames, withoutWords, withQuery } from './describe';
import { keywordsOf, type Plan, planOf, selectionOf } from './plan';
import { countSelection } from './results';
import { firstThatFinds } from './understand';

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

const nameChoices = createChoiceNamer({ CATEGORY_TREE, postingConfigFor, brandsOf });

/** Measures before choices, and a model before its brand. */
function attributeSteps(filters: SearchFilters): Step[] {
  return appliedFilters(filters, { categories: CATEGORY_TREE, cities: [] }, nameChoices(filters))
    .filter(({ key }) => key !== 'price' && key !== 'category_id' && !isPlaceKey(key))
    .reverse()
    .map(({ label, without }) => ({ dropped: label, filters: without }));
}

/** A place widens by one unit at a time. */
function filterSteps(filters: SearchFilters, sites: SiteNames): Step[] {
  const names = namePlaceFilters(filters);
  const path = findCategory(CATEGORY_TREE, filters.category_id);
  const noWard = { ward_id: undefined, new_ward_id: undefined };
  const noDistrict = {
    ...noWard,
    district_id: undefined,
    street_id: undefined,
    project_id: undefined,
  };
  const noPrice = { price_min: undefined, price_max: undefined };
  const changes: [string | null | undefined, SearchFilters][] = [
    [formatPriceRange(filters.price_min, filters.price_max), noPrice],
    [sites.project_name, { project_id: undefined }],
    [sites.street_name, { street_id: undefined }],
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
  sites: SiteNames,
): Promise<Understood['loosening']> {
  const filters = withQuery(plan.filters, plan.filters.q ?? '');
  const steps = [
    ...guessSteps(plan, EASIEST_FIRST),
    ...attributeSteps(filters),
    ...filterSteps(filters, sites),
    ...wordSteps(plan),
    ...guessSteps(plan, ['model', 'brand', 'category']),
  ];
  for (const step of steps) {
    const typed = planOf(step.filters);
    const looser = typed.guesses.length > 0 ? await firstThatFinds(context, typed) : typed;
    const count = looser && (await countSelection(context, selectionOf(looser)));
    if (count?.total) return { ...step, ...count };
  }
  return undefined;
}
