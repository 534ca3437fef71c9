import {
  appliedFilters,
  resultsTitle,
  type SearchFilters,
  searchNameFrom,
  searchUrl,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { nameFilters } from '../filter';
import { listCities } from '../place';

const directory = () => ({ categories: CATEGORY_TREE, cities: listCities() });

export function resultsUrl(filters: SearchFilters): string {
  return searchUrl(filters, directory());
}

export async function defaultName(context: Context, filters: SearchFilters): Promise<string> {
  const names = await nameFilters(context, filters);
  return searchNameFrom(resultsTitle(filters, directory(), {}, names));
}

/** The words, the category and then every other filter. */
export async function criteriaOf(context: Context, filters: SearchFilters): Promise<string[]> {
  const applied = appliedFilters(filters, directory(), await nameFilters(context, filters));
  const category = applied.filter(({ key }) => key === 'category_id');
  const labels = [...new Set([...category, ...applied])].map(({ label }) => label);
  return filters.q ? [`“${filters.q}”`, ...labels] : labels;
}
